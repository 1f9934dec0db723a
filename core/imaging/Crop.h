#pragma once

#include "clinical/Geometry.h"
#include "imaging/Field.h"

namespace arcuate {

/// Takes the unit square to a parallelogram on a picture, in fractions of it.
using Placement = cv::Matx33d;

Placement placementOf(const Region& region);

/// From pixel indices to fractions, in which a pixel's centre lies half a pixel in.
Placement pixelsToFractions(cv::Size size);

/// Turns and mirrors the unit square about its centre, and stretches it one way.
Placement turned(double angle, bool mirrored, double stretch);

Point mapped(const Placement& placement, Point point);
Outline mapped(const Placement& placement, Outline outline);

/// A region of a picture of that size, to the nearest pixel.
cv::Rect pixelsOf(const Region& region, cv::Size size);

/// The pixel of such a picture that a point lies in, or the nearest.
cv::Point cellAt(Point point, cv::Size size);

/// A square view of a photograph.
struct Crop {
    cv::Mat pixels;
    /// Non-zero where it shows the surround, or the bright edge beside it.
    cv::Mat outside;

    /// With the outside in the mean colour, so that the field's edge tells nothing of the camera.
    [[nodiscard]] cv::Mat filled() const;
};

/// What lies at the placement, without aliasing, and with the picture's edge repeated beyond it.
cv::Mat resampled(const cv::Mat& picture, const Placement& placement, int side);

Crop cut(const cv::Mat& picture, const Field& field, const Placement& placement, int side);

/// The convex hull of a mask's non-zero pixels, in fractions of the mask; empty if there are none.
Outline outlineOf(const cv::Mat& mask);

/// How much of each pixel a convex outline covers, from 0 to 255.
cv::Mat maskOf(const Outline& outline, cv::Size size);

} // namespace arcuate
