#pragma once

#include "clinical/Result.h"
#include "intake/Document.h"

// The one path from a picture to the model's input, for the window, the command line and training.
namespace arcuate {

/// Model files name the preparation that they were trained on. Change the name when its output changes.
constexpr auto preparationName = "disc-crop-1";

struct Prepared {
    std::optional<Withheld> withheld;
    double clarity = 0;
    /// The model's crop on the photograph.
    Region region;
    /// The crop in RGB, with the field restored to a circle and whatever lies outside it in the mean colour.
    cv::Mat crop;
};

/// Finds the disc and crops around it, to `side` pixels. A `margin` above 1 takes in more, at the same scale.
Prepared prepare(const Examined& examined, int side, double margin = 1);

/// Removes the crop's mean colour and its contrast, which tell more of the camera than of the eye.
std::vector<float> standardise(const cv::Mat& crop);

} // namespace arcuate
