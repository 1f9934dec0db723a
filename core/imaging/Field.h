#pragma once

#include <opencv2/core.hpp>

#include <optional>

namespace arcuate {

/// The camera's round field of view, in fractions of the picture. It is oval where the picture was squashed.
struct Field {
    cv::Point2d centre;
    cv::Size2d diameter;
    /// The field alone, restored to a circle that fills a small square.
    cv::Mat picture;
    /// Non-zero where `picture` shows retina.
    cv::Mat mask;
};

/// The side of `Field::picture`.
constexpr int fieldSide = 192;

/// A copy small enough for judging what a picture shows.
cv::Mat overview(const cv::Mat& rgb);

/// Finds a lit circle, perhaps cut off by the frame, on a dark surround.
std::optional<Field> findField(const cv::Mat& overview);

/// Whether the field has the retina's warm colour, which no grey scan or red-free picture has.
bool hasFundusColour(const Field& field);

/// Whether much of the picture is white paper.
bool looksLikePage(const cv::Mat& overview);

} // namespace arcuate
