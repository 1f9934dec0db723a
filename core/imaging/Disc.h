#pragma once

#include "imaging/Field.h"

namespace arcuate {

/// The likeliest place of the optic disc, and how much it looks like one.
struct Disc {
    /// In fractions of the picture.
    cv::Point2d centre;
    /// How much brighter it is than its surroundings, as a log ratio.
    double prominence = 0;
    /// The mean relative darkness of the vertical vessels through it. Blur and haze lower it.
    double vesselContrast = 0;
    /// Its mean level, 0 to 255.
    double brightness = 0;
};

/// The disc is the bright spot through which the large vessels run up and down.
Disc findDisc(const Field& field);

} // namespace arcuate
