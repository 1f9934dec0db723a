#pragma once

#include "clinical/Error.h"
#include "gaze/Recording.h"

namespace arcuate {

/// How an image was shown to the reader whose gaze was recorded.
struct Staging {
    /// In pixels. It overrides what the recording states.
    std::optional<QSize> screen;
    /// The image's shape. It was fitted to the screen and centred; without a shape, it is the screen.
    std::optional<QSizeF> image;
    /// The visual angle across the screen: 38 cm at arm's length, or a laptop's from closer.
    double degreesAcross = 35;
};

/// The fixations that lie on the image, detected if the recording has only samples.
Outcome<Scanpath> scanpathOf(const Recording& recording, const Staging& staging);

} // namespace arcuate
