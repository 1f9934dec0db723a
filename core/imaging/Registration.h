#pragma once

#include "clinical/Error.h"
#include "imaging/Crop.h"

namespace arcuate {

/// Takes each point of one photograph to the same point of the retina in another. It fails unless the vessels agree.
Outcome<Placement> registerPhotographs(const cv::Mat& from, const cv::Mat& to);

/// The other photograph as it lies under one of that size, with black where it does not reach.
cv::Mat aligned(const cv::Mat& other, const Placement& toOther, cv::Size size);

} // namespace arcuate
