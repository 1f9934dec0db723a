#pragma once

#include "gaze/Formats.h"

#include <map>

namespace arcuate {

/// A row of an export in which the eye was seen.
struct GazeRow {
    Point place;
    /// In the export's own unit, from its own start.
    double time = 0;
    bool timeIsRounded = false;
    /// Absent for a sample.
    std::optional<double> durationMs;
    std::optional<double> fixationNumber;
};

/// Makes one recording of its rows, many of which may repeat one fixation.
class RowGatherer {
public:
    RowGatherer(Recording empty, Repeats repeats) : empty_(std::move(empty)), repeats_(repeats) {}

    void add(const GazeRow& row);

    /// Without `msPerTime`, times are in milliseconds or in microseconds.
    [[nodiscard]] Outcome<Recording> finish(std::optional<double> msPerTime) const;

private:
    struct Gathered {
        GazeRow row;
        int rowsOnImage = 0;
    };

    [[nodiscard]] bool looksLikeMicroseconds() const;

    Recording empty_;
    Repeats repeats_;
    std::vector<Gathered> gathered_;
    std::map<double, std::size_t> byNumber_;
    double firstTime_ = std::numeric_limits<double>::max();
    double lastTime_ = std::numeric_limits<double>::lowest();
    bool timesAreRounded_ = false;
};

} // namespace arcuate
