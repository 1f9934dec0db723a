#pragma once

#include "analysis/Calibration.h"
#include "clinical/Error.h"
#include "engine/Model.h"

#include <QJsonObject>
#include <QString>

namespace arcuate {

/// The contents of a fundus model file.
struct FundusModel {
    engine::Model network;
    Calibration calibration;
    /// Names these weights and this calibration on every result.
    std::string version;
    /// Its training sources, settings and measured results.
    QJsonObject provenance;

    static FundusModel make(const engine::Model& network, Calibration calibration, const QJsonObject& provenance = {});
    static Outcome<FundusModel> load(const QString& path);
    [[nodiscard]] Outcome<> save(const QString& path) const;
};

/// The model that comes with the program.
QString shippedModelPath();

} // namespace arcuate
