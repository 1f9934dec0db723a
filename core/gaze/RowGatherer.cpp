#include "gaze/RowGatherer.h"

#include <algorithm>
#include <cmath>

namespace arcuate {
namespace {

/// Trackers sample every 1 to 33 ms.
constexpr double usualSampleMs = 5;

} // namespace

void RowGatherer::add(const GazeRow& row) {
    firstTime_ = std::min(firstTime_, row.time);
    lastTime_ = std::max(lastTime_, row.time);
    timesAreRounded_ = timesAreRounded_ || row.timeIsRounded;
    const std::size_t index = row.durationMs && row.fixationNumber
                                  ? byNumber_.try_emplace(*row.fixationNumber, gathered_.size()).first->second
                                  : gathered_.size();
    if (index == gathered_.size()) {
        gathered_.push_back({.row = row});
    }
    auto& [merged, rowsOnImage] = gathered_[index];
    merged.time = std::min(merged.time, row.time);
    merged.durationMs = row.durationMs;
    if (repeats_ == Repeats::Last) {
        merged.place = row.place;
    } else if (Region().contains(row.place)) {
        const double share = 1.0 / ++rowsOnImage;
        merged.place = {.x = std::lerp(merged.place.x, row.place.x, share),
                        .y = std::lerp(merged.place.y, row.place.y, share)};
    }
}

/// Read as milliseconds, they would span a thousand times what the rows account for.
bool RowGatherer::looksLikeMicroseconds() const {
    const double accountedMs = std::ranges::fold_left(gathered_, 0.0, [](double sum, const Gathered& each) {
        return sum + each.row.durationMs.value_or(usualSampleMs);
    });
    return lastTime_ - firstTime_ > 100 * accountedMs;
}

Outcome<Recording> RowGatherer::finish(std::optional<double> msPerTime) const {
    const double scale = msPerTime.value_or(looksLikeMicroseconds() ? 1e-3 : 1);
    Recording recording = empty_;
    double endToEndMs = 0;
    for (const auto& [row, rowsOnImage] : gathered_) {
        const double timeMs = timesAreRounded_ ? endToEndMs : (row.time - firstTime_) * scale;
        if (row.durationMs) {
            recording.fixations.push_back({.place = row.place, .startMs = timeMs, .durationMs = *row.durationMs});
            endToEndMs += *row.durationMs;
        } else if (timesAreRounded_) {
            return fail(Fault::RoundedGazeTimes);
        } else {
            recording.samples.push_back({.place = row.place, .timeMs = timeMs});
        }
    }
    std::ranges::stable_sort(recording.fixations, {}, &Fixation::startMs);
    std::ranges::stable_sort(recording.samples, {}, &GazeSample::timeMs);
    return recording;
}

} // namespace arcuate
