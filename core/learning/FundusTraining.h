#pragma once

#include "learning/Evaluation.h"
#include "learning/Fitting.h"
#include "learning/TrainingSet.h"

namespace arcuate {

/// Trains a V-ViT, calibrates it on the held-out fold, and writes it to `options.output`.
Outcome<ModelFile> trainFundusModel(std::span<const Manifest> manifests, const TrainingOptions& options,
                                    TrainingObserver& observer);

/// Which rows a run may use, and for what.
struct Split {
    /// It calibrates, and is not trained on.
    int holdout = 0;
    /// These are neither trained nor calibrated on.
    std::optional<int> unseenFold;
    std::optional<std::size_t> unseenSource;
};

/// A change to V-ViT, for the paper's ablation.
struct Variant {
    engine::Additions additions;
    Pairing pairing = Pairing::Fellow;
};

/// Labelled photographs, prepared once for any number of runs. It throws as the engine does.
class Corpus {
public:
    static Outcome<Corpus> load(std::span<const Manifest> manifests, const TrainingOptions& options,
                                TrainingObserver& observer);

    [[nodiscard]] std::span<const Manifest> manifests() const { return manifests_; }
    [[nodiscard]] const TrainingOptions& options() const { return options_; }
    /// The indices of the manifests that are not for training only, and their folds.
    [[nodiscard]] std::vector<std::size_t> measuredSources() const;
    [[nodiscard]] std::set<int> folds() const;
    [[nodiscard]] int usualHoldout() const { return options_.holdout.value_or(*folds().begin()); }

    /// Trains, calibrates and writes one model. When resuming, one that the same settings already wrote is kept.
    [[nodiscard]] Outcome<ModelFile> train(const QString& output, const Split& split,
                                           const Variant& variant = {}) const;

    /// Changes a case before it is scored.
    using Alteration = std::function<LabelledCase(LabelledCase)>;

    /// The answers on one source: one fold of it, or all.
    [[nodiscard]] Outcome<Evaluation> evaluate(const ModelFile& model, std::size_t source, std::optional<int> fold,
                                               const Alteration& alter = std::identity()) const;

private:
    Corpus(std::span<const Manifest> manifests, TrainingOptions options, TrainingObserver& observer, DiscFinder finder,
           engine::Device device);

    [[nodiscard]] bool trainsOn(const Split& split, std::size_t source, int fold) const;
    [[nodiscard]] bool calibratesOn(const Split& split, std::size_t source) const;
    [[nodiscard]] bool canCalibrate(const Split& split) const;
    [[nodiscard]] QJsonObject describe(const Split& split, const TrainingSet& examples) const;
    [[nodiscard]] Outcome<ModelFile> calibrate(const engine::Model& network, const Split& split, Pairing pairing,
                                               const QJsonObject& settings) const;

    std::span<const Manifest> manifests_;
    TrainingOptions options_;
    TrainingObserver* observer_;
    DiscFinder finder_;
    engine::Device device_;
    /// In step with the manifests.
    std::vector<std::vector<LabelledCase>> cases_;
};

/// Leaves each eye its fellow, or none.
Corpus::Alteration pairedWith(Pairing pairing);

/// For a provenance: the manifest's name, and those of its folds that were `trained` on.
QJsonObject describeSource(const Manifest& manifest, const std::function<bool(int fold)>& trained);

} // namespace arcuate
