#pragma once

#include "clinical/Disc.h"
#include "clinical/Image.h"

#include <string>

namespace arcuate {

/// A reader's mark on one frame of an image.
struct Annotation {
    enum class Kind : std::uint8_t { Arrow, Ellipse, Freehand, Text, Calliper };

    Kind kind = Kind::Arrow;
    int frame = 0;
    /// An arrow's tail and tip, opposite corners of an ellipse's box, a stroke, a text's corner, or a calliper's ends.
    std::vector<Point> points;
    std::string text;

    bool operator==(const Annotation&) const = default;

    /// The line that it draws, from its first point to its last. A text has only its corner.
    [[nodiscard]] std::vector<Point> path() const;
};

/// All that one reader has drawn on one image.
struct Marks {
    std::vector<Annotation> annotations;
    /// On the first frame: outlines that the reader has drawn, moved or confirmed.
    std::optional<Disc> disc;

    bool operator==(const Marks&) const = default;

    [[nodiscard]] bool isEmpty() const { return annotations.empty() && !disc; }
};

struct Length {
    enum class Unit : std::uint8_t { Millimetres, DiscDiameters, ImageWidths };

    double value = 0;
    Unit unit = Unit::ImageWidths;
};

/// In millimetres only where the image states its scale; otherwise against the reader's disc, or else the image.
Length lengthOf(const Annotation& calliper, const Image& image, const std::optional<Disc>& disc);

} // namespace arcuate
