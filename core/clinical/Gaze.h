#pragma once

#include "clinical/Geometry.h"

namespace arcuate {

struct Fixation {
    Point place;
    /// From the start of its recording.
    double startMs = 0;
    double durationMs = 0;

    bool operator==(const Fixation&) const = default;
};

/// One reader's fixations on one image, in order.
using Scanpath = std::vector<Fixation>;

} // namespace arcuate
