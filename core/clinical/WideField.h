#pragma once

#include "clinical/Geometry.h"

#include <array>
#include <cstdint>
#include <optional>

// The one-page wide-field OCT report (Hood et al., 2016), whose panels never move.
namespace arcuate::widefield {

constexpr auto layoutName = "wide-field";

/// The units that its parts are measured in.
constexpr int width = 1568;
constexpr int height = 778;

enum class Panel : std::uint8_t {
    CircleScan,
    Profile,
    EnFace,
    FibreThickness,
    Sectors,
    CellThickness,
    FibreProbability,
    CellProbability,
};

constexpr std::array allPanels{Panel::CircleScan,       Panel::Profile,        Panel::EnFace,
                               Panel::FibreThickness,   Panel::Sectors,        Panel::CellThickness,
                               Panel::FibreProbability, Panel::CellProbability};

constexpr Region between(double left, double top, double right, double bottom) {
    return {.x = left / width, .y = top / height, .width = (right - left) / width, .height = (bottom - top) / height};
}

/// Without its title and scales.
Region regionOf(Panel panel);

/// With them.
Region withLegends(Panel panel);

std::optional<Panel> panelAt(Point point);

/// The same part of the retina on the other eye's report, whose maps are mirrored within their panels.
Point inOtherEye(Point point);

} // namespace arcuate::widefield
