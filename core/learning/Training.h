#pragma once

#include "analysis/Analyser.h"
#include "engine/Trainer.h"
#include "learning/Backbones.h"
#include "learning/Manifest.h"

namespace arcuate {

struct TrainingOptions {
    QString output;
    QString backbone = defaultBackbone;
    /// The fold that calibrates and is not trained on. By default, the lowest present.
    std::optional<int> holdout;
    int inputSide = 224;
    int epochs = 12;
    int batchSize = 16;
    double learningRate = 2e-4;
    std::uint64_t seed = 1;
    double prevalence = defaultPrevalence;
    DeviceChoice device = DeviceChoice::Auto;
    bool resume = false;
    int stepsPerCheckpoint = 50;

    [[nodiscard]] QString checkpointPath() const { return output + QStringLiteral(".checkpoint"); }
};

/// Hears how a run is going.
class TrainingObserver {
public:
    TrainingObserver() = default;
    TrainingObserver(const TrainingObserver&) = delete;
    TrainingObserver& operator=(const TrainingObserver&) = delete;
    virtual ~TrainingObserver() = default;

    virtual void preparing(const Manifest& manifest) = 0;
    /// `done` counts from 1. An exception thrown here ends the run, which can be resumed.
    virtual void stepped(int done, int total, const engine::Losses& losses) = 0;
    /// Summaries of the held-out fold, by manifest, before calibration.
    virtual void validated(int epoch, const QJsonObject& summaries) = 0;
};

/// Trains and calibrates a V-ViT, and writes it to `options.output`.
Outcome<FundusModel> trainFundusModel(std::span<const Manifest> manifests, const TrainingOptions& options,
                                      TrainingObserver& observer);

} // namespace arcuate
