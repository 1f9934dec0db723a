#include "learning/Training.h"

#include "files/Files.h"
#include "learning/Augmentation.h"
#include "learning/Evaluation.h"
#include "learning/TrainingSet.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <numbers>
#include <random>
#include <ranges>

namespace arcuate {
namespace {

// Shares of the run.
constexpr double newLayersStage = 0.04;
constexpr double warmUpStage = 0.06;

/// New layers alone at the full rate; then everything, warming up and easing off along a cosine.
engine::StepPlan planStep(int step, int total, const TrainingOptions& options) {
    std::seed_seq mixture{options.seed, options.seed >> 32U, static_cast<std::uint64_t>(step)};
    const std::uint64_t seed = std::mt19937_64(mixture)();
    const double progress = (step + 0.5) / total;
    if (progress < newLayersStage) {
        return {.learningRate = options.learningRate, .newLayersOnly = true, .seed = seed};
    }
    const double warmth = std::min(1.0, (progress - newLayersStage) / warmUpStage);
    return {.learningRate = options.learningRate * warmth * (1 + std::cos(std::numbers::pi * progress)) / 2,
            .seed = seed};
}

/// Folder and file, since a whole path would put the user's directories into a model that may be shared.
QString sourceName(const Manifest& manifest) {
    const QFileInfo file(manifest.path);
    return file.absoluteDir().dirName() + u'/' + file.fileName();
}

int lowestFold(std::span<const Manifest> manifests) {
    return std::ranges::min(manifests | std::views::transform(&Manifest::rows) | std::views::join |
                            std::views::transform(&ManifestRow::fold));
}

class TrainingRun {
public:
    TrainingRun(std::span<const Manifest> manifests, const TrainingOptions& options, TrainingObserver& observer,
                const engine::Model& start, engine::Device device)
        : manifests_(manifests), options_(options), observer_(observer), device_(device),
          side_(start.architecture().inputWidth()), holdout_(options.holdout.value_or(lowestFold(manifests))),
          trainer_(start, device), heldOut_(manifests.size()) {}

    Outcome<FundusModel> run() {
        return loadExamples()
            .and_then([&] { return firstStep(); })
            .and_then([&](int first) { return optimise(first); })
            .and_then([&] { return calibrate(); });
    }

private:
    Outcome<> loadExamples() {
        const auto prepareRow = [&](const Examined& examined, const ManifestRow& row) {
            return prepare(examined, side_, row.fold == holdout_ ? 1 : trainingMargin);
        };
        QByteArray contents;
        std::set<bool> heldOutClasses;
        for (const auto& [source, manifest] : std::views::enumerate(manifests_)) {
            observer_.preparing(manifest);
            const auto loaded = forEachCase(manifest, prepareRow, [&](LabelledCase labelled) -> Outcome<> {
                for (const auto& [image, row, prepared] :
                     std::views::zip(labelled.study.images, labelled.rows, labelled.prepared)) {
                    contents += std::format("{} {} {};", image.hash, row.label, row.fold);
                    if (row.fold == holdout_ && !prepared.withheld && !row.isSuspect()) {
                        heldOutClasses.insert(row.label >= 0.5);
                    }
                }
                if (labelled.rows.front().fold == holdout_) {
                    heldOut_[source].push_back(std::move(labelled));
                } else {
                    examples_.add(static_cast<int>(source), labelled);
                }
                return {};
            });
            if (!loaded) {
                return loaded;
            }
        }
        if (!examples_.hasBothClasses() || heldOutClasses.size() < 2) {
            return fail(Fault::TooFewExamples);
        }
        examples_.balance();
        dataHash_ = QString::fromStdString(contentHash(contents));
        return {};
    }

    /// Everything that decides the weights, so that a checkpoint continues only its own run.
    [[nodiscard]] QJsonObject settings() const {
        QJsonArray sources;
        for (const Manifest& manifest : manifests_) {
            const auto folds = manifest.rows | std::views::transform(&ManifestRow::fold) | std::ranges::to<std::set>();
            sources << QJsonObject{{"manifest", sourceName(manifest)},
                                   {"rows", static_cast<qint64>(manifest.rows.size())},
                                   {"folds", QJsonArray::fromVariantList({folds.begin(), folds.end()})}};
        }
        return {{"backbone", QFileInfo(options_.backbone).fileName()},
                {"sources", sources},
                {"data_sha256", dataHash_},
                {"holdout", holdout_},
                {"training_images", examples_.imageCount()},
                {"input_side", side_},
                {"epochs", options_.epochs},
                {"batch_size", options_.batchSize},
                {"learning_rate", options_.learningRate},
                {"seed", QString::number(options_.seed)}};
    }

    [[nodiscard]] std::filesystem::path checkpoint() const {
        return QFileInfo(options_.checkpointPath()).filesystemFilePath();
    }

    void saveCheckpoint(int done) const {
        const QJsonObject note{{"done", done}, {"settings", settings()}};
        trainer_.saveCheckpoint(checkpoint(), QJsonDocument(note).toJson().toStdString());
    }

    Outcome<int> firstStep() {
        if (!exists(checkpoint())) {
            // Finds out now, and not in an hour, whether the output can be written.
            saveCheckpoint(0);
            return 0;
        }
        const auto note = QJsonDocument::fromJson(trainer_.restoreCheckpoint(checkpoint()).c_str());
        if (note["settings"] != settings()) {
            return fail(Fault::CheckpointMismatch, options_.checkpointPath().toStdString());
        }
        return note["done"].toInt();
    }

    Outcome<> optimise(int first) {
        const int stepsPerEpoch = (examples_.imageCount() + options_.batchSize - 1) / options_.batchSize;
        const int total = stepsPerEpoch * options_.epochs;
        for (int done = first + 1; done <= total; ++done) {
            const engine::StepPlan plan = planStep(done - 1, total, options_);
            const Batch batch = examples_.draw(options_.batchSize, side_, plan.seed);
            const engine::Losses losses = trainer_.step(batch.inputs, batch.targets, plan);
            if (done % options_.stepsPerCheckpoint == 0 || done == total) {
                saveCheckpoint(done);
            }
            observer_.stepped(done, total, losses);
            if (done % stepsPerEpoch == 0 && done < total) {
                const auto validation = validate(FundusModel::make(trainer_.model(), {}));
                if (!validation) {
                    return std::unexpected(validation.error());
                }
                observer_.validated(done / stepsPerEpoch, validation->summaries);
            }
        }
        return {};
    }

    struct Validation {
        QJsonObject summaries;
        std::vector<std::vector<Prediction>> predictions;
    };

    [[nodiscard]] Outcome<Validation> validate(const FundusModel& model) const {
        const Analyser analyser(model, device_);
        Validation validation;
        for (const auto& [manifest, cases] : std::views::zip(manifests_, heldOut_)) {
            Evaluation evaluation(analyser);
            for (const LabelledCase& labelled : cases) {
                if (const auto added = evaluation.add(labelled); !added) {
                    return std::unexpected(added.error());
                }
            }
            validation.summaries[sourceName(manifest)] = evaluation.summary();
            validation.predictions.push_back(evaluation.scored());
        }
        return validation;
    }

    Outcome<FundusModel> calibrate() {
        FundusModel model = FundusModel::make(trainer_.model(), {});
        return validate(model)
            .and_then([&](const Validation& raw) {
                observer_.validated(options_.epochs, raw.summaries);
                model = FundusModel::make(model.network, fitCalibration(raw.predictions, options_.prevalence));
                return validate(model);
            })
            .and_then([&](const Validation& calibrated) {
                model.provenance = {{"training", settings()}, {"held_out_results", calibrated.summaries}};
                return model.save(options_.output);
            })
            .transform([&] {
                remove(checkpoint());
                return model;
            });
    }

    std::span<const Manifest> manifests_;
    const TrainingOptions& options_;
    TrainingObserver& observer_;
    engine::Device device_;
    int side_;
    int holdout_;
    engine::Trainer trainer_;
    TrainingSet examples_;
    std::vector<std::vector<LabelledCase>> heldOut_;
    QString dataHash_;
};

Outcome<engine::Model> startingModel(const TrainingOptions& options) try {
    return fetchBackbone(options.backbone).transform([&](const QString& path) {
        return engine::Model::fromPretrained(QFileInfo(path).filesystemFilePath(), options.inputSide, options.seed);
    });
} catch (const std::exception& error) {
    return fail(Fault::BadModel, options.backbone.toStdString(), error.what());
}

} // namespace

Outcome<FundusModel> trainFundusModel(std::span<const Manifest> manifests, const TrainingOptions& options,
                                      TrainingObserver& observer) try {
    if (!options.resume && QFileInfo::exists(options.checkpointPath())) {
        return fail(Fault::CheckpointInTheWay, options.checkpointPath().toStdString());
    }
    return chooseDevice(options.device).and_then([&](engine::Device device) {
        return startingModel(options).and_then(
            [&](const engine::Model& start) { return TrainingRun(manifests, options, observer, start, device).run(); });
    });
} catch (const std::exception& error) {
    return fail(Fault::EngineFailed, error.what());
}

} // namespace arcuate
