#pragma once

#include "clinical/Error.h"

#include <QImage>
#include <opencv2/core.hpp>

// Every decoder gives a cv::Mat of 8-bit RGB.
namespace arcuate {

constexpr std::int64_t mostMegapixels = 200;
constexpr int mostFrames = 10'000;

/// Asks a decoder for every pixel. Any other value lets it shrink the picture's shorter side down to that length.
constexpr int fullSize = 0;

/// Call it on a header's claim, before anything is allocated.
Outcome<> checkLimits(std::int64_t width, std::int64_t height, std::int64_t frames = 1);

/// Shares the pixels, and keeps them alive.
QImage toQImage(const cv::Mat& rgb);

/// Transparency becomes black around a photograph, and white where it is most of the picture, as behind text.
cv::Mat toMat(const QImage& image);

/// Resamples without aliasing.
cv::Mat resized(const cv::Mat& picture, cv::Size size);

/// By a Gaussian of `sigma` pixels.
cv::Mat blurred(const cv::Mat& values, double sigma);

} // namespace arcuate
