#pragma once

#include "analysis/Calibration.h"
#include "clinical/Error.h"
#include "engine/Model.h"

#include <QJsonObject>
#include <QStringList>

#include <map>

namespace arcuate {

/// The contents of a model file: a V-ViT ("fundus"), or the network that outlines the disc ("disc").
struct ModelFile {
    engine::Model network;
    /// Of the votes, where it has any.
    Calibration calibration;
    /// Names these weights and this calibration on every result.
    std::string version;
    /// Its training sources, settings and measured results.
    QJsonObject provenance;

    static ModelFile make(const engine::Model& network, Calibration calibration = {},
                          const QJsonObject& provenance = {});
    static Outcome<ModelFile> load(const QString& path);
    [[nodiscard]] Outcome<> save(const QString& path) const;

    /// The settings of the run that made it, then of the run that this started from, and so on.
    [[nodiscard]] std::vector<QJsonObject> trainingRuns() const;
};

/// The user's own model files, each of which replaces the shipped model of its kind.
class ModelChoice {
public:
    static Outcome<ModelChoice> load(const QStringList& paths);

    [[nodiscard]] Outcome<ModelFile> modelFor(engine::Task task) const;

private:
    std::map<engine::Task, ModelFile> replacements_;
};

} // namespace arcuate
