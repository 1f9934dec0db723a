#include "learning/FundusTraining.h"

#include "learning/Evidence.h"

#include <QFileInfo>
#include <QJsonArray>

#include <ranges>

namespace arcuate {
namespace {

constexpr int defaultSide = 176;
/// Joining the eyes late lets the scores without the fellow eye, age or sex share most of their work.
constexpr double fusedShare = 1.0 / 3;

constexpr Schedule fromBackbone{.epochs = 6, .batchSize = 16, .trainedBlocks = 12, .learningRate = 2.5e-4};
/// Gentler, so that a clinic's few cases do not wipe out what the model knows.
constexpr Schedule fromModel{.epochs = 4, .batchSize = 16, .trainedBlocks = 6, .learningRate = 5e-5};

Outcome<Start> startOf(const TrainingOptions& options, const engine::Additions& additions) {
    return Start::load(
        options,
        {.inputSide = options.inputSide.value_or(defaultSide), .additions = additions, .fusedShare = fusedShare});
}

/// The output, if an earlier run finished it with these settings.
std::optional<ModelFile> finishedBefore(const TrainingOptions& options, const QJsonObject& settings) {
    if (!options.resume || !QFileInfo::exists(options.output)) {
        return std::nullopt;
    }
    const auto model = ModelFile::load(options.output);
    const bool same = model && model->provenance["training"] == settings;
    return same ? std::optional(*model) : std::nullopt;
}

} // namespace

Corpus::Corpus(std::span<const Manifest> manifests, TrainingOptions options, TrainingObserver& observer,
               DiscFinder finder, engine::Device device)
    : manifests_(manifests), options_(std::move(options)), observer_(&observer), finder_(std::move(finder)),
      device_(device) {}

Outcome<Corpus> Corpus::load(std::span<const Manifest> manifests, const TrainingOptions& options,
                             TrainingObserver& observer) {
    const auto start = startOf(options, {});
    const auto disc = start.and_then([&](const Start&) { return ModelChoice::load(options.analysis.modelPaths); })
                          .and_then([](const ModelChoice& models) { return models.modelFor(engine::Task::Outlines); });
    if (!disc) {
        return std::unexpected(disc.error());
    }
    Corpus corpus(manifests, options, observer, DiscFinder(*disc, start->device), start->device);
    const auto prepareRow = [&](const Examined& examined) {
        return prepare(examined, corpus.finder_, start->network.architecture().inputWidth(), Purpose::Training);
    };
    for (const Manifest& manifest : manifests) {
        observer.preparing(manifest);
        std::vector<LabelledCase>& cases = corpus.cases_.emplace_back();
        const auto loaded = forEachCase(manifest, prepareRow, [&](LabelledCase labelled) {
            cases.push_back(std::move(labelled));
            return Outcome<>();
        });
        if (!loaded) {
            return std::unexpected(loaded.error());
        }
    }
    return corpus;
}

std::vector<std::size_t> Corpus::measuredSources() const {
    return std::views::iota(0UZ, manifests_.size()) |
           std::views::filter([&](std::size_t source) { return !manifests_[source].trainOnly; }) |
           std::ranges::to<std::vector>();
}

std::set<int> Corpus::folds() const {
    return manifests_ | std::views::filter(std::not_fn(&Manifest::trainOnly)) | std::views::transform(&Manifest::rows) |
           std::views::join | std::views::transform(&ManifestRow::fold) | std::ranges::to<std::set>();
}

bool Corpus::trainsOn(const Split& split, std::size_t source, int fold) const {
    return manifests_[source].trainOnly ||
           (source != split.unseenSource && fold != split.holdout && fold != split.unseenFold);
}

bool Corpus::calibratesOn(const Split& split, std::size_t source) const {
    return !manifests_[source].trainOnly && source != split.unseenSource;
}

/// Known before training, so that an hour is not spent in vain.
bool Corpus::canCalibrate(const Split& split) const {
    return std::ranges::any_of(std::views::iota(0UZ, cases_.size()), [&](std::size_t source) {
        std::multiset<bool> classes;
        for (const LabelledCase& labelled : cases_[source]) {
            for (const auto& [row, prepared] : std::views::zip(labelled.rows, labelled.prepared)) {
                if (row.fold == split.holdout && !prepared.withheld && !row.isSuspect()) {
                    classes.insert(Prediction{.label = row.label}.isGlaucoma());
                }
            }
        }
        return calibratesOn(split, source) &&
               std::cmp_greater_equal(std::min(classes.count(true), classes.count(false)), fewestToCalibrate);
    });
}

QJsonObject Corpus::describe(const Split& split, const TrainingSet& examples) const {
    QJsonArray sources;
    for (const auto& [source, manifest] : std::views::enumerate(manifests_)) {
        if (std::cmp_not_equal(source, split.unseenSource.value_or(manifests_.size()))) {
            sources << describeSource(manifest, [&](int fold) { return trainsOn(split, source, fold); });
        }
    }
    return {{"sources", sources},
            {"holdout", split.holdout},
            {"prevalence", options_.analysis.prevalence.value_or(defaultPrevalence)},
            {"data_sha256", QString::fromStdString(examples.digest())}};
}

Outcome<ModelFile> Corpus::train(const QString& output, const Split& split, const Variant& variant) const {
    TrainingSet examples;
    for (const auto& [source, cases] : std::views::enumerate(cases_)) {
        for (const LabelledCase& labelled : cases) {
            if (trainsOn(split, source, labelled.fold())) {
                examples.add(static_cast<int>(source), labelled);
            }
        }
    }
    if (!examples.hasBothClasses() || !canCalibrate(split)) {
        return fail(Fault::TooFewExamples, fewestToCalibrate);
    }
    examples.balance();
    TrainingOptions options = options_;
    options.output = output;
    Schedule schedule = (options.backbone.isEmpty() ? fromModel : fromBackbone).overriddenBy(options);
    schedule.imageCount = examples.imageCount();

    return checkCheckpoint(options)
        .and_then([&] { return startOf(options, variant.additions); })
        .and_then([&](const Start& start) -> Outcome<ModelFile> {
            const QJsonObject settings = settingsOf(start, schedule, options.seed, describe(split, examples));
            if (const auto finished = finishedBefore(options, settings)) {
                return *finished;
            }
            const auto step = [&](engine::Trainer& trainer, const engine::StepPlan& plan) {
                const Batch batch = examples.draw(schedule.batchSize, start.network.architecture().inputWidth(),
                                                  plan.seed, variant.pairing);
                return trainer.step(batch.inputs, batch.targets, plan);
            };
            return fit(start, schedule, settings, options, *observer_, step)
                .and_then(
                    [&](const engine::Model& network) { return calibrate(network, split, variant.pairing, settings); })
                .and_then([&](const ModelFile& model) { return finishRun(model, options); });
        });
}

Outcome<ModelFile> Corpus::calibrate(const engine::Model& network, const Split& split, Pairing pairing,
                                     const QJsonObject& settings) const {
    const ModelFile raw = ModelFile::make(network);
    std::vector<Evaluation> evaluations;
    QStringList names;
    for (const auto& [source, manifest] : std::views::enumerate(manifests_)) {
        if (calibratesOn(split, source)) {
            const auto evaluation = evaluate(raw, source, split.holdout, pairedWith(pairing));
            if (!evaluation) {
                return std::unexpected(evaluation.error());
            }
            evaluations.push_back(*evaluation);
            names << manifest.name();
        }
    }
    return soundCalibration(evaluations, options_.analysis.prevalence.value_or(defaultPrevalence))
        .transform([&](const Calibration& calibration) {
            return ModelFile::make(network, calibration,
                                   {{"training", settings}, {"results", resultsOf(names, evaluations, calibration)}});
        });
}

Outcome<Evaluation> Corpus::evaluate(const ModelFile& model, std::size_t source, std::optional<int> fold,
                                     const Alteration& alter) const {
    const Analyser analyser(model, finder_, device_);
    Evaluation evaluation;
    for (const LabelledCase& labelled : cases_[source]) {
        if (labelled.fold() != fold.value_or(labelled.fold())) {
            continue;
        }
        if (const auto added = evaluation.add(alter(labelled), analyser); !added) {
            return std::unexpected(added.error());
        }
    }
    return evaluation;
}

QJsonObject describeSource(const Manifest& manifest, const std::function<bool(int)>& trained) {
    const auto folds = manifest.rows | std::views::transform(&ManifestRow::fold) | std::views::filter(trained) |
                       std::ranges::to<std::set>();
    return {{"manifest", manifest.name()}, {"folds", QJsonArray::fromVariantList({folds.begin(), folds.end()})}};
}

Corpus::Alteration pairedWith(Pairing pairing) {
    return [pairing](LabelledCase labelled) {
        for (Image& image : labelled.study.images) {
            image.eye = pairing == Pairing::Fellow ? image.eye : Eye::Unknown;
        }
        return labelled;
    };
}

Outcome<ModelFile> trainFundusModel(std::span<const Manifest> manifests, const TrainingOptions& options,
                                    TrainingObserver& observer) try {
    return checkCheckpoint(options)
        .and_then([&] { return Corpus::load(manifests, options, observer); })
        .and_then(
            [&](const Corpus& corpus) { return corpus.train(options.output, {.holdout = corpus.usualHoldout()}); });
} catch (const std::exception& error) {
    return fail(Fault::EngineFailed, error.what());
}

} // namespace arcuate
