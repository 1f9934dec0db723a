#include "analysis/ModelFile.h"

#include "analysis/Preparation.h"
#include "clinical/WideField.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <nlohmann/json.hpp>

namespace arcuate {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Calibration, slope, intercept, prevalence)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Point, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Region, x, y, width, height)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fixation, place, startMs, durationMs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ReportLayout::Pattern, eye, least, most)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ReportLayout, name, aspect, panels, patterns, tolerance)

namespace {

constexpr auto reportPreparationName = "sheet-1";
constexpr int largestGridSide = 64;

/// The part of a model's card that decides its scores, beside the weights.
nlohmann::json cardOf(const ModelFile& model) {
    if (!model.report) {
        nlohmann::json card{{"kind", model.kind() == ModelKind::Disc ? "disc" : "fundus"},
                            {"preparation", preparationName}};
        if (model.kind() == ModelKind::Fundus) {
            card["calibration"] = model.calibration;
        }
        return card;
    }
    const ReportDesign& design = *model.report;
    return {{"kind", code(design.kind)},
            {"preparation", reportPreparationName},
            {"calibration", model.calibration},
            {"layout", design.layout.name == widefield::layoutName ? nlohmann::json{{"name", design.layout.name}}
                                                                   : nlohmann::json(design.layout)},
            {"grid", {design.grid.height, design.grid.width}},
            {"scanpath", design.scanpath},
            {"starter", design.starter ? nlohmann::json{{"real_reports_checked", design.starter->realReportsChecked}}
                                       : nlohmann::json()}};
}

std::optional<ReportDesign> readDesign(const nlohmann::json& card) {
    return fromCode<ReportKind>(card.at("kind").get<std::string>()).transform([&](ReportKind kind) {
        const nlohmann::json& starter = card.at("starter");
        return ReportDesign{
            .kind = kind,
            .layout = card.at("layout").at("name") == widefield::layoutName ? ReportLayout::wideField()
                                                                            : card.at("layout").get<ReportLayout>(),
            .grid = {card.at("grid").at(1).get<int>(), card.at("grid").at(0).get<int>()},
            .scanpath = card.at("scanpath"),
            .starter = starter.is_null() ? std::nullopt : std::optional(Starter{starter.at("real_reports_checked")})};
    });
}

bool takesItsInput(const ModelFile& model) {
    const engine::Architecture& architecture = model.network.architecture();
    if (!model.report) {
        return architecture.gridRows == architecture.gridColumns;
    }
    const cv::Size grid = model.report->grid;
    return architecture.task == engine::Task::Votes && model.report->layout.isSound() && !grid.empty() &&
           std::max(grid.width, grid.height) <= largestGridSide &&
           model.report->inputGrid() == cv::Size(architecture.gridColumns, architecture.gridRows);
}

} // namespace

ModelFile ModelFile::make(const engine::Model& network, Calibration calibration, const QJsonObject& provenance,
                          const std::optional<ReportDesign>& report) {
    ModelFile model{.network = network, .calibration = calibration, .provenance = provenance, .report = report};
    const std::string name = model.kind() == ModelKind::Fundus ? "v-vit" : cardOf(model).at("kind").get<std::string>();
    model.version = name + "-" + network.fingerprint(cardOf(model).dump());
    return model;
}

Outcome<ModelFile> ModelFile::load(const QString& path) try {
    nlohmann::json card;
    ModelFile model{.network = engine::Model::load(QFileInfo(path).filesystemFilePath(), card)};
    model.version = card.at("version");
    model.provenance = QJsonDocument::fromJson(card.at("provenance").dump().c_str()).object();
    model.report = readDesign(card);
    const nlohmann::json expected = cardOf(model);
    if (card.at("kind") != expected.at("kind") || card.at("preparation") != expected.at("preparation") ||
        !takesItsInput(model)) {
        return fail(Fault::BadModel, path.toStdString(), "it expects another kind of input");
    }
    if (model.kind() != ModelKind::Disc) {
        model.calibration = card.at("calibration");
    }
    if (!std::isfinite(logit(model.calibration.prevalence))) {
        return fail(Fault::BadModel, path.toStdString(), "its prevalence is not between 0 and 1");
    }
    return model;
} catch (const std::exception& error) {
    return fail(Fault::BadModel, path.toStdString(), error.what());
}

Outcome<ModelFile> ModelFile::shipped(const QString& name) {
    return load(QDir::cleanPath(
        QStringLiteral("%1/../share/arcuate/models/%2.safetensors").arg(QCoreApplication::applicationDirPath(), name)));
}

Outcome<> ModelFile::save(const QString& path) const try {
    nlohmann::json card = cardOf(*this);
    card["version"] = version;
    card["provenance"] = nlohmann::json::parse(QJsonDocument(provenance).toJson().toStdString());
    network.save(QFileInfo(path).filesystemFilePath(), card);
    return {};
} catch (const std::exception& error) {
    return fail(Fault::FileUnwritable, path.toStdString(), error.what());
}

ModelKind ModelFile::kind() const {
    if (report) {
        return ModelKind::Report;
    }
    return network.architecture().task == engine::Task::Votes ? ModelKind::Fundus : ModelKind::Disc;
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
        const bool isName = (path == u"foi" || path == u"oga") && !QFileInfo(path).isFile();
        const auto model = isName ? ModelFile::shipped(path) : ModelFile::load(path);
        if (!model) {
            return std::unexpected(model.error());
        }
        if (!choice.replacements_.emplace(model->kind(), *model).second) {
            return fail(Fault::TwoModelsOfAKind, path.toStdString());
        }
    }
    return choice;
}

Outcome<ModelFile> ModelChoice::modelFor(ModelKind kind) const {
    constexpr std::array shippedNames{"fundus", "disc", "oga"};
    return replaces(kind) ? replacements_.at(kind)
                          : ModelFile::shipped(QString::fromLatin1(shippedNames.at(std::to_underlying(kind))));
}

} // namespace arcuate
