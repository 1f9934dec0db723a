#pragma once

#include "learning/Manifest.h"

#include <opencv2/core.hpp>

namespace arcuate {

/// Where at least half of the graders drew the disc and the cup: 255 there, and 0 elsewhere.
struct Masks {
    cv::Mat disc;
    cv::Mat cup;

    /// The row must name its masks. `image` is its photograph, whose shape they must have.
    static Outcome<Masks> read(const ManifestRow& row, const Image& image);
};

/// Dice's coefficient of two masks; 1 if both are empty.
double dice(const cv::Mat& one, const cv::Mat& other);

} // namespace arcuate
