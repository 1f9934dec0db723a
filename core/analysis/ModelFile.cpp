#include "analysis/ModelFile.h"

#include "analysis/Preparation.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <nlohmann/json.hpp>

namespace arcuate {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Calibration, slope, intercept, prevalence)

namespace {

bool hasVotes(const engine::Model& network) {
    return network.architecture().task == engine::Task::Votes;
}

std::string kindOf(engine::Task task) {
    return task == engine::Task::Votes ? "fundus" : "disc";
}

QString shippedPath(const std::string& kind) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() +
                           QString::fromStdString("/../share/arcuate/models/" + kind + ".safetensors"));
}

} // namespace

ModelFile ModelFile::make(const engine::Model& network, Calibration calibration, const QJsonObject& provenance) {
    return {.network = network,
            .calibration = calibration,
            .version =
                (hasVotes(network) ? "v-vit-" : "disc-") + network.fingerprint(nlohmann::json(calibration).dump()),
            .provenance = provenance};
}

Outcome<ModelFile> ModelFile::load(const QString& path) try {
    nlohmann::json card;
    const auto network = engine::Model::load(QFileInfo(path).filesystemFilePath(), card);
    const engine::Architecture& architecture = network.architecture();
    if (card.at("kind") != kindOf(architecture.task) || card.at("preparation") != preparationName ||
        architecture.gridRows != architecture.gridColumns) {
        return fail(Fault::BadModel, path.toStdString(), "it expects another kind of input");
    }
    const auto calibration = hasVotes(network) ? card.at("calibration").get<Calibration>() : Calibration();
    if (!std::isfinite(logit(calibration.prevalence))) {
        return fail(Fault::BadModel, path.toStdString(), "its prevalence is not between 0 and 1");
    }
    return ModelFile{.network = network,
                     .calibration = calibration,
                     .version = card.at("version"),
                     .provenance = QJsonDocument::fromJson(card.at("provenance").dump().c_str()).object()};
} catch (const std::exception& error) {
    return fail(Fault::BadModel, path.toStdString(), error.what());
}

Outcome<> ModelFile::save(const QString& path) const try {
    nlohmann::json card{{"kind", kindOf(network.architecture().task)},
                        {"version", version},
                        {"preparation", preparationName},
                        {"provenance", nlohmann::json::parse(QJsonDocument(provenance).toJson().toStdString())}};
    if (hasVotes(network)) {
        card["calibration"] = calibration;
    }
    network.save(QFileInfo(path).filesystemFilePath(), card);
    return {};
} catch (const std::exception& error) {
    return fail(Fault::FileUnwritable, path.toStdString(), error.what());
}

std::vector<QJsonObject> ModelFile::trainingRuns() const {
    std::vector<QJsonObject> runs;
    for (QJsonValue run = provenance["training"]; run.isObject(); run = run["start"]["training"]) {
        runs.push_back(run.toObject());
    }
    return runs;
}

Outcome<ModelChoice> ModelChoice::load(const QStringList& paths) {
    ModelChoice choice;
    for (const QString& path : paths) {
        const auto model = ModelFile::load(path);
        if (!model) {
            return std::unexpected(model.error());
        }
        if (!choice.replacements_.emplace(model->network.architecture().task, *model).second) {
            return fail(Fault::TwoModelsOfAKind, path.toStdString());
        }
    }
    return choice;
}

Outcome<ModelFile> ModelChoice::modelFor(engine::Task task) const {
    const auto own = replacements_.find(task);
    return own != replacements_.end() ? own->second : ModelFile::load(shippedPath(kindOf(task)));
}

} // namespace arcuate
