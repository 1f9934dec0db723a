#pragma once

#include "learning/Examples.h"
#include "learning/Metrics.h"

namespace arcuate {

/// What a model made of one row.
struct Answer {
    ManifestRow row;
    ImageKind kind = ImageKind::Fundus;
    bool simulated = false;
    /// Without attention, which no measure needs.
    Result result;
    /// Against the row's masks, where it has any; 0 for a withheld photograph.
    std::optional<double> discDice;
    std::optional<double> cupDice;

    /// A withheld photograph counts at the prevalence.
    [[nodiscard]] Prediction prediction() const;
};

/// A model's answers for the rows of one manifest.
class Evaluation {
public:
    enum class Shown : std::uint8_t { Everything, PhotographAlone };

    Evaluation() = default;
    explicit Evaluation(std::vector<Answer> answers) : answers_(std::move(answers)) {}

    static Outcome<Evaluation> run(const Manifest& manifest, const Analyser& analyser, Shown shown = Shown::Everything);

    /// `results` is in step with the case's images.
    Outcome<> add(const LabelledCase& labelled, std::span<const Result> results);
    void add(const Evaluation& other);

    [[nodiscard]] const std::vector<Answer>& answers() const { return answers_; }
    /// Without the suspects.
    [[nodiscard]] std::vector<Prediction> predictions() const;
    /// Without the suspects and the withheld.
    [[nodiscard]] std::vector<Prediction> scored() const;
    /// Of the images that were scored; photographs if none was.
    [[nodiscard]] Outcome<ImageKind> kind() const;
    /// The mean label, suspects apart, kept within the prevalences that can be set.
    [[nodiscard]] double ownPrevalence() const;

    [[nodiscard]] Evaluation atPrevalence(double prevalence) const;
    /// As if the model, which must have had no calibration, had had this one.
    [[nodiscard]] Evaluation calibrated(const Calibration& calibration) const;

private:
    std::vector<Answer> answers_;
};

/// Platt scaling on the answers of a model with no calibration, one evaluation a source.
Calibration fitCalibration(std::span<const Evaluation> sources, double prevalence);

/// The fewest gradable eyes with glaucoma, and without, that a calibration may rest on.
constexpr int fewestToCalibrate = 5;

/// The same, refused if it rests on too few eyes, or would turn the scores upside down.
Outcome<Calibration> soundCalibration(std::span<const Evaluation> sources, double prevalence);

} // namespace arcuate
