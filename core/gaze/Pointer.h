#pragma once

#include "gaze/Recording.h"

namespace arcuate {

/// Turns a pointer's movements over an image into rests. A hand glides where an eye jumps, so a rest ends by distance
/// and not by speed.
class PointerTrace {
public:
    /// `aspect` is the image's width over its height.
    explicit PointerTrace(double aspect) : aspect_(aspect) {}

    /// `place` is absent once the pointer has left the image, or the trace is over.
    void moveTo(std::optional<Point> place, double timeMs);

    /// Those that have ended.
    [[nodiscard]] const Scanpath& rests() const { return rests_; }

private:
    double aspect_;
    /// The rest in progress, at the place where it began.
    std::optional<Fixation> present_;
    Point lastPlace_;
    double lastTimeMs_ = 0;
    /// Of the rest's places, weighted by time.
    Point sum_;
    Scanpath rests_;
};

} // namespace arcuate
