#pragma once

#include "clinical/Patient.h"

#include <vector>

namespace arcuate {

/// A rectangle in fractions of an image's width and height, from its top left.
struct Region {
    double x = 0;
    double y = 0;
    double width = 1;
    double height = 1;

    bool operator==(const Region&) const = default;
};

/// Weights on a grid over part of an image, row by row.
struct HeatMap {
    Region region;
    int columns = 0;
    std::vector<float> weights;

    bool operator==(const HeatMap&) const = default;
};

/// Why an image has no score.
enum class Withheld : std::uint8_t {
    // No model applies.
    NotFundus,
    ReportNotScored,
    NotColour,
    BothEyes,
    // The photograph cannot support a score.
    NoField,
    TooSmall,
    TooDark,
    Blurred,
    NoDisc,
};

enum class Status : std::uint8_t { Scored, Ungradable, Unsupported };

/// What a model made of one image, with everything that it came from.
struct Result {
    std::string image;
    /// The hash of the other eye's photograph; empty for a lone eye.
    std::string fellow;
    std::optional<int> age;
    Sex sex = Sex::Unknown;
    std::string model;
    double prevalence = 0;

    std::optional<Withheld> withheld;
    /// Ranks the retakes of one eye; higher is clearer.
    double clarity = 0;
    /// Calibrated probabilities; empty if withheld.
    std::vector<double> votes;
    HeatMap attention;

    bool operator==(const Result&) const = default;

    [[nodiscard]] Status status() const;
    /// The mean of the votes.
    [[nodiscard]] std::optional<double> probability() const;
};

} // namespace arcuate
