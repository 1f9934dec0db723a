#pragma once

#include "imaging/Chance.h"
#include "imaging/Crop.h"

// Sources differ in all of these ways, and a model would otherwise read the label from them.
namespace arcuate {

/// A turn, a stretch and perhaps a mirroring of the unit square.
Placement anyTurn(Chance& chance, bool mirrored);

/// The view as another camera might have taken it: tinted, lit unevenly, noisy, compressed, and softened by
/// resampling to as little as `coarsest` of its size.
cv::Mat throughAnotherCamera(const cv::Mat& view, double coarsest, Chance& chance);

/// V-ViT's crop out of a wide one: moved, turned and scaled, and through another camera.
cv::Mat augment(const cv::Mat& wideCrop, int side, Chance& chance);

/// A report as another printer or export might have given it: a little moved, paler or darker, softer and compressed.
cv::Mat reprinted(const cv::Mat& view, Chance& chance);

} // namespace arcuate
