#pragma once

#include "analysis/Calibration.h"
#include "analysis/ReportDesign.h"
#include "clinical/Error.h"

#include <QJsonObject>
#include <QStringList>

#include <map>

namespace arcuate {

/// A V-ViT, the network that outlines the disc, or a ViT for reports.
enum class ModelKind : std::uint8_t { Fundus, Disc, Report };

/// The contents of a model file.
struct ModelFile {
    engine::Model network;
    /// Of the votes, where it has any.
    Calibration calibration;
    /// Names these weights and this calibration on every result.
    std::string version;
    /// Its training sources, settings and measured results.
    QJsonObject provenance;
    /// Set in a model for reports.
    std::optional<ReportDesign> report;

    static ModelFile make(const engine::Model& network, Calibration calibration = {},
                          const QJsonObject& provenance = {}, const std::optional<ReportDesign>& report = {});
    static Outcome<ModelFile> load(const QString& path);
    /// "fundus", "disc", "oga" or "foi".
    static Outcome<ModelFile> shipped(const QString& name);
    [[nodiscard]] Outcome<> save(const QString& path) const;

    [[nodiscard]] ModelKind kind() const;
    /// The settings of the run that made it, then of the run that this started from, and so on.
    [[nodiscard]] std::vector<QJsonObject> trainingRuns() const;
};

/// The user's own model files, each of which replaces the shipped model of its kind.
class ModelChoice {
public:
    /// "foi" or "oga", where no file has that name, is the shipped model.
    static Outcome<ModelChoice> load(const QStringList& paths);

    [[nodiscard]] bool replaces(ModelKind kind) const { return replacements_.contains(kind); }
    /// For reports, the shipped one is OGA.
    [[nodiscard]] Outcome<ModelFile> modelFor(ModelKind kind) const;

private:
    std::map<ModelKind, ModelFile> replacements_;
};

} // namespace arcuate
