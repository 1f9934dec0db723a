#include "gaze/Detection.h"

#include <cmath>

namespace arcuate {
namespace {

constexpr double fastestDegreesPerSecond = 30;
/// From one sample to the next, a fast tracker's noise would pass for movement.
constexpr double speedWindowMs = 12;
constexpr double shortestFixationMs = 60;
/// A break or a loss shorter than this does not end a fixation, if the eye then rests in the same place.
constexpr double longestBreakMs = 75;
constexpr double samePlaceDegrees = 0.5;

/// Samples in which the eye rests.
struct Rest {
    Point mean;
    int count = 0;
    double firstMs = 0;
    double lastMs = 0;

    void join(const Rest& next) {
        count += next.count;
        const double share = static_cast<double>(next.count) / count;
        mean = {.x = std::lerp(mean.x, next.mean.x, share), .y = std::lerp(mean.y, next.mean.y, share)};
        lastMs = next.lastMs;
    }
};

double degreesBetween(Point from, Point to, QSizeF degreesPerUnit) {
    return std::hypot((to.x - from.x) * degreesPerUnit.width(), (to.y - from.y) * degreesPerUnit.height());
}

std::vector<Rest> findRests(std::span<const GazeSample> samples, QSizeF degreesPerUnit) {
    std::vector<Rest> rests;
    bool resting = false;
    std::size_t before = 0;
    std::size_t after = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const auto& [place, nowMs] = samples[index];
        // The window's ends, which are at least the sample's neighbours.
        while (before + 1 < index && samples[before].timeMs < nowMs - (speedWindowMs / 2)) {
            ++before;
        }
        while (after + 1 < samples.size() &&
               (after <= index || samples[after + 1].timeMs <= nowMs + (speedWindowMs / 2))) {
            ++after;
        }
        const double spanMs = samples[after].timeMs - samples[before].timeMs;
        const bool slow = degreesBetween(samples[before].place, samples[after].place, degreesPerUnit) <
                          fastestDegreesPerSecond * spanMs / 1000;
        const Rest rest{.mean = place, .count = 1, .firstMs = nowMs, .lastMs = nowMs};
        if (slow && resting && nowMs - rests.back().lastMs < longestBreakMs) {
            rests.back().join(rest);
        } else if (slow) {
            rests.push_back(rest);
        }
        resting = slow;
    }
    return rests;
}

} // namespace

Scanpath detectFixations(std::span<const GazeSample> samples, QSizeF degreesPerUnit) {
    std::vector<Rest> joined;
    for (const Rest& rest : findRests(samples, degreesPerUnit)) {
        if (!joined.empty() && rest.firstMs - joined.back().lastMs < longestBreakMs &&
            degreesBetween(joined.back().mean, rest.mean, degreesPerUnit) < samePlaceDegrees) {
            joined.back().join(rest);
        } else {
            joined.push_back(rest);
        }
    }
    Scanpath fixations;
    for (const Rest& rest : joined) {
        // The last sample stands for as long as each of the others.
        const double durationMs = (rest.lastMs - rest.firstMs) * rest.count / std::max(1, rest.count - 1);
        if (durationMs >= shortestFixationMs) {
            fixations.push_back({.place = rest.mean, .startMs = rest.firstMs, .durationMs = durationMs});
        }
    }
    return fixations;
}

} // namespace arcuate
