#pragma once

#include "analysis/DiscFinder.h"
#include "clinical/Result.h"

namespace arcuate {

/// What decides whether a view can be read.
struct Quality {
    /// The mean of red and green where it is brightest, 0 to 255.
    double brightness = 0;
    /// From the darkest to the brightest of the whole field, in those levels.
    double range = 0;
    /// The green of its darkest parts, which glare lifts.
    double floor = 0;
    /// The share that is white, with nothing left to see.
    double burnt = 0;
    /// How much darker the vessels are than what lies beside them, as a share of it. Haze lowers it.
    double contrast = 0;
    /// Fine detail over coarser detail, which exposure and contrast do not change.
    double sharpness = 0;
    /// The same inside the disc, which a smear or a floater can hide while all around it is sharp.
    double innerSharpness = 0;
    /// Noise, as a share of the green level.
    double grain = 0;

    /// Ranks the retakes of one eye.
    [[nodiscard]] double clarity() const { return contrast * sharpness; }
};

/// Measured on `extent`, which is the disc's if one was found and otherwise the field's.
Quality measureQuality(const cv::Mat& picture, const Field& field, const Region& extent);

/// Why the photograph cannot support a score, if it cannot. `sighting` is null where no disc was found.
std::optional<Withheld> judge(const Quality& quality, const Sighting* sighting);

} // namespace arcuate
