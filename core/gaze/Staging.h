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

/// A recording on its stage, which is the screen or else the surface that the tracker followed.
struct Staged {
    /// In fractions of the stage, also where they miss it.
    Scanpath fixations;
    /// The stage's width over its height.
    double aspect = 1;
    Region image;
    /// The positions are on a screen whose shape nothing states.
    bool shapeIsAssumed = false;

    [[nodiscard]] Scanpath onImage() const { return carried(fixations, image); }
};

/// It detects the fixations if the recording has only samples.
Outcome<Staged> stage(const Recording& recording, const Staging& staging);

/// The fixations that lie on the image.
Outcome<Scanpath> scanpathOf(const Recording& recording, const Staging& staging);

} // namespace arcuate
