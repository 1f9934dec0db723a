#pragma once

#include "clinical/Geometry.h"
#include "clinical/Image.h"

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

enum class GazeSource : std::uint8_t { Tracker, Pointer, Simulated };

enum class Expertise : std::uint8_t { Expert, Trainee };

/// Where a report of a known layout lies on its image, and whose eye its maps show.
struct Sheet {
    std::string layout;
    Region region;
    Eye eye = Eye::Unknown;

    bool operator==(const Sheet&) const = default;
};

/// A scanpath that belongs to one frame of one image.
struct Gaze {
    /// Given by the archive.
    std::int64_t id = 0;
    std::string image;
    int frame = 0;
    std::string reader;
    Expertise expertise = Expertise::Expert;
    GazeSource source = GazeSource::Tracker;
    Scanpath scanpath;
    /// Of an imported one: its file and recording, and a digest of that recording wherever it is placed.
    std::string origin;
    std::string originDigest;
    /// Set if it may be laid on other reports of this sheet's layout and eye.
    std::optional<Sheet> reference;

    bool operator==(const Gaze&) const = default;
};

/// The fixations that lie in `from`, at the same places of `to`.
Scanpath carried(const Scanpath& scanpath, const Region& from, const Region& to = {});

/// All their fixations, one recording after another.
Scanpath pooled(const std::vector<Gaze>& recordings);

double dwellMs(const Scanpath& scanpath);

} // namespace arcuate
