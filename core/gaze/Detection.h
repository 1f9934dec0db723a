#pragma once

#include "gaze/Recording.h"

#include <span>

namespace arcuate {

/// Finds where the eye rested, by its speed (I-VT; Salvucci and Goldberg, 2000). `degreesPerUnit` is the visual angle
/// that a step of 1 in the samples' places spans, across and down.
Scanpath detectFixations(std::span<const GazeSample> samples, QSizeF degreesPerUnit);

} // namespace arcuate
