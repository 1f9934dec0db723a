#pragma once

#include "drawing/Heat.h"
#include "drawing/Picture.h"

#include <limits>

namespace arcuate {

/// One figure about the gaze or attention on an image, with the words that say what it is.
struct Plate {
    enum class Style : std::uint8_t { Bare, Heat, Path, PatchesInPlace, PatchesStacked };

    Style style = Style::Bare;
    QString legend;
    HeatMap heat;
    HeatColours colours = HeatColours::Gaze;
    Scanpath scanpath;
    /// In the order that they were fixated.
    std::vector<Region> patches;

    [[nodiscard]] std::optional<HeatColours> scale() const {
        return style == Style::Heat ? std::optional(colours) : std::nullopt;
    }
};

struct PlateLook {
    /// Of heat.
    double opacity = 0.6;
    /// Dims the image under heat, for a view that is about the heat.
    bool dimmed = false;
    /// A scanpath is drawn as far as this time of its recording.
    double untilMs = std::numeric_limits<double>::infinity();
};

/// Over an image that is already drawn. The painter's font sets the size of numbers and marks.
void paintPlate(QPainter& painter, const QRectF& imageRect, const Plate& plate, const PlateLook& look = {});

/// Numbered circles whose areas are the durations, joined by the saccades.
void paintScanpath(QPainter& painter, const QRectF& imageRect, const Scanpath& scanpath,
                   double untilMs = PlateLook().untilMs);

/// The picture's patches in rows, numbered, as large as the box allows.
void paintStack(QPainter& painter, const QRectF& box, const Picture& picture, const std::vector<Region>& patches,
                double density);

} // namespace arcuate
