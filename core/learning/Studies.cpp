#include "learning/Studies.h"

#include "learning/Evidence.h"

#include <QJsonArray>

#include <ranges>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

/// The uncalibrated answers of one fold's model, in step with the measured sources.
struct FoldAnswers {
    std::vector<Evaluation> whole;
    std::vector<Evaluation> bare;
};

Outcome<FoldAnswers> answerFold(const Corpus& corpus, const engine::Model& network, int fold) {
    const ModelFile raw = ModelFile::make(network);
    FoldAnswers answers;
    for (const std::size_t source : corpus.sources().measured()) {
        const auto whole = corpus.evaluate(raw, source, fold);
        const auto bare =
            whole.and_then([&](const Evaluation&) { return corpus.evaluate(raw, source, fold, &LabelledCase::bare); });
        if (!bare) {
            return std::unexpected(bare.error());
        }
        answers.whole.push_back(*whole);
        answers.bare.push_back(*bare);
    }
    return answers;
}

/// By source, over all folds but `leftOut`.
std::vector<Evaluation> pooled(std::span<const FoldAnswers> folds, const FoldAnswers* leftOut) {
    std::vector<Evaluation> sources(folds.front().whole.size());
    for (const FoldAnswers& fold : folds) {
        for (std::size_t source = 0; &fold != leftOut && source < sources.size(); ++source) {
            sources[source].add(fold.whole[source]);
        }
    }
    return sources;
}

std::vector<Finding> crossCalibrated(std::span<const FoldAnswers> folds, const QStringList& names) {
    const auto fromOtherFolds = [&](const FoldAnswers& fold) {
        return fitCalibration(pooled(folds, &fold), defaultPrevalence);
    };
    const auto calibrations = folds | std::views::transform(fromOtherFolds) | std::ranges::to<std::vector>();
    std::vector<Finding> findings;
    for (const auto& [source, name] : std::views::enumerate(names)) {
        Evaluation whole;
        Evaluation bare;
        for (const auto& [fold, calibration] : std::views::zip(folds, calibrations)) {
            whole.add(fold.whole[source].calibrated(calibration));
            bare.add(fold.bare[source].calibrated(calibration));
        }
        findings.push_back({.source = name,
                            .evaluation = whole.atPrevalence(whole.ownPrevalence()),
                            .bare = bare.atPrevalence(whole.ownPrevalence())});
    }
    return findings;
}

/// One fold's settings, widened to all of them.
QJsonObject settingsOfMean(const Corpus& corpus, const ModelFile& first) {
    QJsonObject settings = first.provenance["training"].toObject();
    QJsonArray sources;
    for (const Manifest& manifest : corpus.sources().manifests()) {
        sources << describeSource(manifest, [](int) { return true; });
    }
    settings["sources"] = sources;
    settings["mean_of_folds"] = static_cast<qint64>(corpus.sources().folds().size());
    for (const char* ofOneFold : {"holdout", "data_sha256", "training_images"}) {
        settings.remove(QLatin1StringView(ofOneFold));
    }
    return settings;
}

} // namespace

Outcome<std::vector<Finding>> studyFolds(const Corpus& corpus, const QDir& folder) {
    std::vector<ModelFile> models;
    std::vector<FoldAnswers> folds;
    for (const int fold : corpus.sources().folds()) {
        const auto answers = corpus.train(folder.filePath(u"fold-%1.safetensors"_s.arg(fold)), {.holdout = fold})
                                 .and_then([&](const ModelFile& model) {
                                     return answerFold(corpus, models.emplace_back(model).network, fold);
                                 });
        if (!answers) {
            return std::unexpected(answers.error());
        }
        folds.push_back(*answers);
    }
    QStringList names;
    for (const std::size_t source : corpus.sources().measured()) {
        names << corpus.sources().manifests()[source].name();
    }
    const std::vector<Evaluation> all = pooled(folds, nullptr);
    const Calibration calibration =
        fitCalibration(all, corpus.options().analysis.prevalence.value_or(defaultPrevalence));
    const auto networks = models | std::views::transform(&ModelFile::network) | std::ranges::to<std::vector>();
    return ModelFile::make(
               engine::Model::average(networks), calibration,
               {{"training", settingsOfMean(corpus, models.front())}, {"results", resultsOf(names, all, calibration)}})
        .save(folder.filePath(u"model.safetensors"_s))
        .transform([&] { return crossCalibrated(folds, names); });
}

Outcome<std::vector<Finding>> studySources(const Corpus& corpus, const QDir& folder) {
    if (corpus.sources().measured().size() < 2) {
        return fail(Fault::TooFewSources);
    }
    std::vector<Finding> findings;
    for (const std::size_t source : corpus.sources().measured()) {
        const auto evaluation =
            corpus
                .train(folder.filePath(u"without-source-%1.safetensors"_s.arg(source + 1)),
                       {.holdout = corpus.sources().usualSplit(corpus.options()).holdout, .unseenSource = source})
                .and_then([&](const ModelFile& model) { return corpus.evaluate(model, source, std::nullopt); });
        if (!evaluation) {
            return std::unexpected(evaluation.error());
        }
        findings.push_back({.source = corpus.sources().manifests()[source].name(),
                            .evaluation = evaluation->atPrevalence(evaluation->ownPrevalence())});
    }
    return findings;
}

} // namespace arcuate
