#include "gaze/Pointer.h"

#include <cmath>

namespace arcuate {
namespace {

/// As a share of the image's width.
constexpr double restRadius = 0.02;
constexpr double shortestRestMs = 100;
/// A hand that lies still for longer has let go, and would outweigh the whole reading.
constexpr double longestRestMs = 3000;

} // namespace

void PointerTrace::moveTo(std::optional<Point> place, double timeMs) {
    const double elapsed = timeMs - std::exchange(lastTimeMs_, timeMs);
    sum_ = {.x = sum_.x + (lastPlace_.x * elapsed), .y = sum_.y + (lastPlace_.y * elapsed)};
    lastPlace_ = place.value_or(Point());
    if (present_) {
        if (place && std::hypot(place->x - present_->place.x, (place->y - present_->place.y) / aspect_) < restRadius) {
            return;
        }
        if (const double duration = timeMs - present_->startMs; duration >= shortestRestMs) {
            rests_.push_back({.place = {.x = sum_.x / duration, .y = sum_.y / duration},
                              .startMs = present_->startMs,
                              .durationMs = std::min(duration, longestRestMs)});
        }
    }
    present_ = place.transform([&](Point start) { return Fixation{.place = start, .startMs = timeMs}; });
    sum_ = {};
}

} // namespace arcuate
