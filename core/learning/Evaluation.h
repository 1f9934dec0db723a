#pragma once

#include "learning/Examples.h"
#include "learning/Metrics.h"

namespace arcuate {

/// A model's answers for the rows of one manifest.
class Evaluation {
public:
    struct Answer {
        ManifestRow row;
        /// Absent where the score was withheld.
        std::optional<double> probability;
    };

    /// The answers come in the manifest's order.
    static Outcome<Evaluation> run(const Manifest& manifest, const Analyser& analyser);

    explicit Evaluation(const Analyser& analyser) : analyser_(&analyser) {}
    Outcome<> add(const LabelledCase& labelled);

    [[nodiscard]] const std::vector<Answer>& answers() const { return answers_; }
    /// Those that were scored, without the suspects.
    [[nodiscard]] std::vector<Prediction> scored() const;
    /// Counts and metrics. Suspects are left out, and a withheld image counts at the prevalence.
    [[nodiscard]] QJsonObject summary() const;

private:
    const Analyser* analyser_;
    std::vector<Answer> answers_;
};

} // namespace arcuate
