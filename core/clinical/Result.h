#pragma once

#include "clinical/Disc.h"
#include "clinical/Gaze.h"
#include "clinical/Votes.h"

namespace arcuate {

/// Weights on a grid over part of an image, row by row.
struct HeatMap {
    Region region;
    int columns = 0;
    std::vector<float> weights;

    bool operator==(const HeatMap&) const = default;

    [[nodiscard]] int rows() const { return static_cast<int>(weights.size()) / columns; }
};

/// Why an image has no score.
enum class Withheld : std::uint8_t {
    // No model applies.
    NotFundus,
    OtherLayout,
    OwnExport,
    ResearchOnly,
    NotColour,
    BothEyes,
    // The photograph cannot support a score.
    NoField,
    TooSmall,
    TooDark,
    Blurred,
    WashedOut,
    NoDisc,
    DiscCutOff,
    // Nor can the report.
    PageUndrawable,
    PageBlurred,
};

enum class Status : std::uint8_t { Scored, Ungradable, Unsupported };

/// A model that has learnt from simulated reports alone.
struct Starter {
    int realReportsChecked = 0;

    bool operator==(const Starter&) const = default;
};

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
    /// The eye that the picture itself shows; unknown where it leaves doubt.
    Eye apparentEye = Eye::Unknown;
    /// Of a report whose layout is known.
    std::optional<Sheet> sheet;
    std::optional<Starter> starter;

    // The rest is empty if the score is withheld.
    std::optional<Disc> disc;
    Votes votes;
    /// What moved the score. Each is also empty if there was no such thing to leave out.
    Votes withoutFellow;
    Votes withoutAgeAndSex;
    HeatMap attention;

    bool operator==(const Result&) const = default;

    [[nodiscard]] Status status() const;
    /// The mean of the votes.
    [[nodiscard]] std::optional<double> probability() const { return meanOf(votes); }
    [[nodiscard]] Result atPrevalence(double other) const;

    /// Whether it is a starter model's score of a real patient, which belongs in the research view and nowhere else.
    [[nodiscard]] bool isResearchOnly(const Image& of) const { return starter && !withheld && !of.simulated; }
    /// With such a score withheld.
    [[nodiscard]] Result forClinic(const Image& of) const;

    /// Whether the picture shows the other eye than the recorded one.
    [[nodiscard]] bool contradicts(Eye recorded) const {
        return isOneEye(recorded) && apparentEye == fellowOf(recorded);
    }
    /// The eye that decides which side is nasal: unknown if the record and the picture disagree.
    [[nodiscard]] Eye orientation(Eye recorded) const;
};

/// A difference between the eyes' cup-to-disc ratios that is worth a flag.
constexpr double notableAsymmetry = 0.2;

/// The difference of the two ratios as they are shown, to two decimals, so that a reader's subtraction agrees.
double asymmetry(const Disc& one, const Disc& other);

/// Absent unless both were measured, and one was the other's fellow.
std::optional<double> asymmetry(const Result& one, const Result& other);

} // namespace arcuate
