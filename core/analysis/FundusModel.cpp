#include "analysis/FundusModel.h"

#include "analysis/Preparation.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <nlohmann/json.hpp>

namespace arcuate {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Calibration, slope, intercept, prevalence)

FundusModel FundusModel::make(const engine::Model& network, Calibration calibration, const QJsonObject& provenance) {
    return {.network = network,
            .calibration = calibration,
            .version = "v-vit-" + network.fingerprint(nlohmann::json(calibration).dump()),
            .provenance = provenance};
}

Outcome<FundusModel> FundusModel::load(const QString& path) try {
    nlohmann::json card;
    const auto network = engine::Model::load(QFileInfo(path).filesystemFilePath(), card);
    const engine::Architecture& architecture = network.architecture();
    if (card.at("kind") != "fundus" || card.at("preparation") != preparationName ||
        architecture.gridRows != architecture.gridColumns) {
        return fail(Fault::BadModel, path.toStdString(), "it expects another kind of input");
    }
    const auto calibration = card.at("calibration").get<Calibration>();
    if (!std::isfinite(logit(calibration.prevalence))) {
        return fail(Fault::BadModel, path.toStdString(), "its prevalence is not between 0 and 1");
    }
    return FundusModel{.network = network,
                       .calibration = calibration,
                       .version = card.at("version"),
                       .provenance = QJsonDocument::fromJson(card.at("provenance").dump().c_str()).object()};
} catch (const std::exception& error) {
    return fail(Fault::BadModel, path.toStdString(), error.what());
}

Outcome<> FundusModel::save(const QString& path) const try {
    network.save(QFileInfo(path).filesystemFilePath(),
                 {{"kind", "fundus"},
                  {"version", version},
                  {"preparation", preparationName},
                  {"calibration", calibration},
                  {"provenance", nlohmann::json::parse(QJsonDocument(provenance).toJson().toStdString())}});
    return {};
} catch (const std::exception& error) {
    return fail(Fault::FileUnwritable, path.toStdString(), error.what());
}

QString shippedModelPath() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/arcuate/models/fundus.safetensors");
}

} // namespace arcuate
