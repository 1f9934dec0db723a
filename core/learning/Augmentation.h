#pragma once

#include <opencv2/core.hpp>

namespace arcuate {

/// How much wider than the model's crop a training crop is cut, to leave room for turning and zooming.
constexpr double trainingMargin = 1.5;

/// The crop as another camera might have taken it: turned, scaled, tinted, lit unevenly, softened and compressed.
/// Sources differ in all of these, and a model would otherwise read the label from them.
cv::Mat augment(const cv::Mat& wideCrop, int side, cv::RNG& random);

} // namespace arcuate
