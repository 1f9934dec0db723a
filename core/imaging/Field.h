#pragma once

#include "clinical/Geometry.h"

#include <opencv2/core.hpp>

#include <optional>

namespace arcuate {

/// The part of a picture that shows retina.
struct Field {
    /// What would be a square around it, had the picture not been squashed.
    Region square;
    /// The size of the overview, and non-zero well inside the field.
    cv::Mat mask;
    /// Whether it is the camera's round field of view, and not a crop from one.
    bool round = true;
    /// Whether it has the retina's warm colour, which no grey scan or red-free picture has.
    bool warm = false;

    /// A region that is square on the retina, with a side of `share` of the field's.
    [[nodiscard]] Region around(Point centre, double share) const {
        return Region::around(centre, square.width * share, square.height * share);
    }
};

/// A copy small enough for judging what a picture shows.
cv::Mat overview(const cv::Mat& rgb);

/// Finds a circle, perhaps cut off by the frame, on an even surround; or else a crop that is plainly of a retina.
std::optional<Field> findField(const cv::Mat& overview);

/// Whether much of the picture is white paper.
bool looksLikePage(const cv::Mat& overview);

} // namespace arcuate
