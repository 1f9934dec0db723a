#pragma once

#include "clinical/Gaze.h"

#include <QSize>
#include <QString>

#include <optional>

namespace arcuate {

/// What a recording's positions are measured in. The origin is always the top left.
enum class Frame : std::uint8_t { ImageFractions, ScreenFractions, ScreenPixels };

struct GazeSample {
    Point place;
    double timeMs = 0;
};

/// One recording or trial, as the tracker gave it.
struct Recording {
    /// Empty if the file holds only one, and does not name it.
    QString name;
    Frame frame = Frame::ImageFractions;
    /// In pixels, where the file states it.
    std::optional<QSize> screen;
    /// It has either fixations or samples. Both are in order, and lost samples are left out.
    Scanpath fixations;
    std::vector<GazeSample> samples;
};

} // namespace arcuate
