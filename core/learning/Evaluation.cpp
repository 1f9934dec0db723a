#include "learning/Evaluation.h"

#include <ranges>

namespace arcuate {

Outcome<Evaluation> Evaluation::run(const Manifest& manifest, const Analyser& analyser) {
    Evaluation evaluation(analyser);
    const auto prepare = [&](const Examined& examined, const ManifestRow&) { return analyser.prepare(examined); };
    const auto take = [&](const LabelledCase& labelled) { return evaluation.add(labelled); };
    return forEachCase(manifest, prepare, take).transform([&] {
        std::ranges::sort(evaluation.answers_, {}, [](const Answer& answer) { return answer.row.number; });
        return evaluation;
    });
}

Outcome<> Evaluation::add(const LabelledCase& labelled) {
    return analyser_->analyse(labelled.study, labelled.prepared).transform([&](const std::vector<Result>& results) {
        for (const auto& [row, result] : std::views::zip(labelled.rows, results)) {
            answers_.push_back({.row = row, .probability = result.probability()});
        }
    });
}

std::vector<Prediction> Evaluation::scored() const {
    std::vector<Prediction> predictions;
    for (const Answer& answer : answers_) {
        if (answer.probability && !answer.row.isSuspect()) {
            predictions.push_back({.probability = *answer.probability, .label = answer.row.label});
        }
    }
    return predictions;
}

QJsonObject Evaluation::summary() const {
    std::vector<Prediction> predictions = scored();
    const qint64 gradable = std::ssize(predictions);
    for (const Answer& answer : answers_) {
        if (!answer.probability && !answer.row.isSuspect()) {
            predictions.push_back({.probability = analyser_->prevalence(), .label = answer.row.label});
        }
    }
    const qint64 counted = std::ssize(predictions);
    QJsonObject fields = measure(predictions).toJson();
    fields["n"] = counted;
    fields["ungradable"] = counted - gradable;
    fields["suspects"] = static_cast<qint64>(answers_.size()) - counted;
    return fields;
}

} // namespace arcuate
