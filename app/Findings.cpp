#include "Findings.h"

#include "Output.h"

#include "drawing/Plot.h"
#include "files/Files.h"
#include "imaging/PictureFile.h"
#include "learning/Evidence.h"
#include "tables/Table.h"

#include <QJsonArray>

#include <iostream>

namespace arcuate::app {
namespace {

/// A bin of fewer eyes is mostly noise.
constexpr int fewestInABin = 10;

/// With two more fields, which fit a table's columns.
QJsonObject forTable(QJsonObject record) {
    const QJsonArray interval = record.value("intervals")["auroc"].toArray();
    if (!interval.isEmpty()) {
        record["auroc_95%"] =
            QStringLiteral("%1-%2").arg(interval[0].toDouble(), 0, 'f', 3).arg(interval[1].toDouble(), 0, 'f', 3);
    }
    record["sens@95spec"] = record.value("sensitivity_at_95_specificity");
    return record;
}

void printSubgroups(const QList<QJsonObject>& records) {
    Records table(false, {"manifest", "group", "n", "glaucoma", "auroc", "auroc_95%", "sens@95spec", "ece"});
    bool first = true;
    for (const QJsonObject& record : records) {
        for (const auto& each : record["subgroups"].toArray()) {
            std::cout << (std::exchange(first, false) ? "\n" : "");
            QJsonObject group = forTable(each.toObject());
            group["manifest"] = record["manifest"];
            table.add(group);
        }
    }
}

QList<QPointF> pointsOf(const std::vector<CurvePoint>& curve) {
    QList<QPointF> points;
    for (const CurvePoint& point : curve) {
        points << QPointF(point.x, point.y);
    }
    return points;
}

QString numberOrNothing(std::optional<double> value) {
    return value ? QString::number(*value, 'f', 6) : QString();
}

} // namespace

std::optional<std::vector<Manifest>> readManifests(const Arguments& arguments) {
    std::vector<Manifest> manifests;
    for (const QString& path : arguments.paths + arguments.trainOnly) {
        auto manifest = Manifest::read(path, arguments.folds);
        if (!manifest) {
            complain(manifest.error(), path);
            return std::nullopt;
        }
        manifest->trainOnly = std::ssize(manifests) >= arguments.paths.size();
        manifests.push_back(*manifest);
    }
    return manifests;
}

void printFindings(std::span<const Finding> findings, bool json, const Analyser* analyser) {
    QList<QJsonObject> records;
    {
        Records table(json, {"manifest", "n", "glaucoma", "ungradable", "prevalence", "auroc", "auroc_95%",
                             "sens@95spec", "recall", "f1", "accuracy", "ece", "mse"});
        for (const Finding& finding : findings) {
            QJsonObject record = evidenceOf(finding.evaluation);
            record["manifest"] = finding.source;
            const ImageKind kind = finding.evaluation.kind().value_or(ImageKind::Fundus);
            record["model"] = analyser != nullptr ? textOrNull(analyser->versionFor(kind)) : QJsonValue();
            if (finding.bare) {
                record["photograph_alone"] = summaryOf(*finding.bare);
            }
            records << record;
            table.add(json ? record : forTable(record));
        }
    }
    if (!json) {
        printSubgroups(records);
    }
}

Outcome<> writePredictions(std::span<const Finding> findings, const QString& path) {
    QList<QStringList> rows{{"image", "probability", "vcdr"}};
    for (const Finding& finding : findings) {
        std::vector<Answer> answers = finding.evaluation.answers();
        std::ranges::sort(answers, {}, [](const Answer& answer) { return answer.row.number; });
        for (const Answer& answer : answers) {
            rows << QStringList{answer.row.image, numberOrNothing(answer.result.probability()),
                                numberOrNothing(answer.result.disc.transform(&Disc::verticalRatio))};
        }
    }
    return writeFile(path, formatTable(rows));
}

Outcome<> writeCurves(std::span<const Finding> findings, const QString& path) {
    Plot roc{.title = Console::tr("ROC"),
             .x = {.title = Console::tr("1 − specificity")},
             .y = {.title = Console::tr("Sensitivity")},
             .diagonal = true};
    Plot reliability{.title = Console::tr("Reliability, in bins of %1 eyes or more").arg(fewestInABin),
                     .x = {.title = Console::tr("Mean probability")},
                     .y = {.title = Console::tr("Share with glaucoma")},
                     .diagonal = true};
    for (const Finding& finding : findings) {
        const std::vector<Prediction> predictions = finding.evaluation.predictions();
        const QString name = Manifest{.path = finding.source}.name();
        roc.series.push_back({.name = name, .points = pointsOf(rocCurve(predictions))});
        reliability.series.push_back(
            {.points = pointsOf(reliabilityCurve(predictions, fewestInABin)), .style = Plot::Style::MarkedLine});
    }
    return writeFile(path, encodePicture(drawPlots({roc, reliability}), "png"));
}

} // namespace arcuate::app
