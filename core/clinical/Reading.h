#pragma once

#include "clinical/Annotation.h"
#include "clinical/Case.h"
#include "clinical/Codes.h"

#include <map>

namespace arcuate {

enum class Impression : std::uint8_t { NoGlaucoma, Suspect, Glaucoma, OtherNeuropathy, CannotGrade };

enum class DiscFinding : std::uint8_t {
    SuperiorRimLoss,
    InferiorRimLoss,
    SuperiorFibreDefect,
    InferiorFibreDefect,
    SuperiorBaredVessel,
    InferiorBaredVessel,
    Haemorrhage,
    LargeCup,
    NasalisedTrunk,
    LaminarDots,
    Atrophy,
    Pallor,
    Swelling,
    Drusen,
    Tilt,
};

/// A finding that has none of these was not assessed.
enum class Presence : std::uint8_t { Absent, Present, Questionable };

enum class Measure : std::uint8_t {
    Pressure,
    TargetPressure,
    CornealThickness,
    FieldDeviation,
    FibreThickness,
    CellThickness,
};

struct Range {
    double least = 0;
    double most = 0;
};

/// Wide enough for any eye, so that it only catches slips of the hand.
Range rangeOf(Measure measure);

enum class Question : std::uint8_t {
    WhyUngradable,
    Stage,
    DiscSize,
    FieldReliability,
    OctArtefact,
    StructureAndFunction,
    Progression,
};

enum class Choice : std::uint8_t {
    PoorImage,
    MediaOpacity,
    DiscOutOfView,
    AnomalousDisc,
    NoImage,
    Mild,
    Moderate,
    Severe,
    Small,
    Average,
    Large,
    Reliable,
    Unreliable,
    NoArtefact,
    Artefact,
    Agree,
    Disagree,
    Stable,
    PossiblyProgressing,
    Progressing,
};

std::vector<Choice> choicesFor(Question question);

enum class Instrument : std::uint8_t { Tonometer, Perimeter, Oct };

enum class Recall : std::uint8_t {
    OneWeek,
    TwoWeeks,
    OneMonth,
    TwoMonths,
    ThreeMonths,
    FourMonths,
    SixMonths,
    OneYear,
    TwoYears,
    Discharge,
};

constexpr std::array bothEyes{Eye::Right, Eye::Left};

struct EyeReading {
    std::optional<Impression> impression;
    std::map<DiscFinding, Presence> findings;
    std::map<Measure, double> values;
    std::map<Question, Choice> answers;
    std::string treatment;

    bool operator==(const EyeReading&) const = default;

    /// A stage belongs to glaucoma alone, and a reason to an eye that cannot be graded.
    [[nodiscard]] bool asks(Question question) const;
    [[nodiscard]] bool hasFindings() const { return impression || !findings.empty(); }
    /// Answers that no longer apply go with the old impression, and so does the blanket "absent" of a normal eye.
    void setImpression(std::optional<Impression> next);
    /// No glaucoma. If there was a photograph to judge from, every finding not yet marked is absent.
    void setNormal(bool photographed);
};

/// What one reader makes of one case.
struct Reading {
    EyeReading right;
    EyeReading left;
    std::map<Instrument, std::string> instruments;
    std::string comment;
    std::string plan;
    std::optional<Recall> recall;
    /// Why it amends a signed reading.
    std::string addendum;
    /// By the image's hash.
    std::map<std::string, Marks> marks;

    bool operator==(const Reading&) const = default;

    [[nodiscard]] const EyeReading& of(Eye eye) const { return eye == Eye::Left ? left : right; }
    [[nodiscard]] EyeReading& of(Eye eye) { return eye == Eye::Left ? left : right; }
    [[nodiscard]] const Marks& marksOn(const Image& image) const;

    /// Whether it has an impression, and one for each eye that the case has an image of.
    [[nodiscard]] bool covers(const Case& study) const;

    /// What a later visit starts from: the history, and none of the day's findings.
    [[nodiscard]] Reading carriedForward() const;
    /// Gives whatever still stands as it was carried forward its value in another history.
    void replaceCarried(const Reading& former, const Reading& present);
};

/// The reader's vote for glaucoma, from 0 to 1; none for an eye that cannot be graded.
std::optional<double> voteOf(Impression impression);

constexpr auto codesOf(Impression /*tag*/) {
    return codeList("no-glaucoma", "suspect", "glaucoma", "other-neuropathy", "cannot-grade");
}

constexpr auto codesOf(DiscFinding /*tag*/) {
    return codeList("superior_rim_loss", "inferior_rim_loss", "superior_rnfl_defect", "inferior_rnfl_defect",
                    "superior_bared_vessel", "inferior_bared_vessel", "haemorrhage", "large_cup", "nasalised_trunk",
                    "laminar_dots", "atrophy", "pallor", "swelling", "drusen", "tilt");
}

constexpr auto codesOf(Presence /*tag*/) {
    return codeList("absent", "present", "questionable");
}

constexpr auto codesOf(Measure /*tag*/) {
    return codeList("iop_mmhg", "target_iop_mmhg", "cct_um", "field_md_db", "rnfl_um", "gcl_um");
}

constexpr auto codesOf(Question /*tag*/) {
    return codeList("why_ungradable", "stage", "disc_size", "field_reliability", "oct_artefact", "structure_function",
                    "progression");
}

constexpr auto codesOf(Choice /*tag*/) {
    return codeList("poor-image", "media-opacity", "disc-out-of-view", "anomalous-disc", "no-image", "mild", "moderate",
                    "severe", "small", "average", "large", "reliable", "unreliable", "no-artefact", "artefact", "agree",
                    "disagree", "stable", "possibly-progressing", "progressing");
}

constexpr auto codesOf(Instrument /*tag*/) {
    return codeList("tonometer", "perimeter", "oct");
}

constexpr auto codesOf(Recall /*tag*/) {
    return codeList("1-week", "2-weeks", "1-month", "2-months", "3-months", "4-months", "6-months", "1-year", "2-years",
                    "discharge");
}

constexpr auto codesOf(Annotation::Kind /*tag*/) {
    return codeList("arrow", "ellipse", "freehand", "text", "calliper");
}

} // namespace arcuate
