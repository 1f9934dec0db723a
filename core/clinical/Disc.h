#pragma once

#include "clinical/Geometry.h"
#include "clinical/Image.h"

namespace arcuate {

/// Along the lines through the cup's centre, each as a share of the disc's diameter in that direction.
struct RimWidths {
    double inferior = 0;
    double superior = 0;
    /// Absent where it is not known which eye this is.
    std::optional<double> nasal;
    std::optional<double> temporal;
};

/// The optic disc and its cup, as outlines.
struct Disc {
    Outline margin;
    /// Empty if no cup is visible.
    Outline cup;

    bool operator==(const Disc&) const = default;

    /// The cup's height over the disc's.
    [[nodiscard]] double verticalRatio() const;
    [[nodiscard]] RimWidths rim(Eye eye) const;
};

/// The smallest region that holds the outline, which must not be empty.
Region bounds(const Outline& outline);

} // namespace arcuate
