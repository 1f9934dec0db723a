#include "Findings.h"
#include "Output.h"

#include <QJsonArray>

namespace arcuate::app {
namespace {

/// Going by the manifest's name and folds, which is all that a model keeps of its data.
bool hasSeen(const ModelFile& model, const Manifest& manifest) {
    if (model.provenance.contains("recalibrated_from") && model.provenance["results"][manifest.name()].isObject()) {
        return true;
    }
    for (const QJsonObject& run : model.trainingRuns()) {
        for (const QJsonValue source : run["sources"].toArray()) {
            const QJsonArray folds = source["folds"].toArray() << run["holdout"];
            if (source["manifest"] == manifest.name() &&
                std::ranges::any_of(manifest.rows, [&](const ManifestRow& row) { return folds.contains(row.fold); })) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

Exit runEvaluate(const Arguments& arguments) {
    if (wouldOverwrite(arguments.predictions, arguments.paths) || wouldOverwrite(arguments.plot, arguments.paths)) {
        return Exit::WrongUsage;
    }
    const auto analyser = Analyser::load(arguments.analysis);
    if (!analyser) {
        return complain(analyser.error());
    }
    Exit status = Exit::Done;
    std::vector<Finding> findings;
    for (const QString& path : arguments.paths) {
        const auto evaluation = Manifest::read(path, arguments.folds).and_then([&](const Manifest& manifest) {
            if (hasSeen(analyser->model(), manifest)) {
                say(Console::tr("The model was trained or calibrated on a manifest named %1. If these are the same "
                                "rows, the figures flatter it.")
                        .arg(manifest.name()));
            }
            return Evaluation::run(manifest, *analyser, arguments.shown);
        });
        if (evaluation) {
            findings.push_back({.source = path, .evaluation = *evaluation});
        } else {
            status = complain(evaluation.error(), path);
        }
    }
    printFindings(findings, arguments.json, analyser->modelVersion());
    for (const auto& [path, write] :
         {std::pair(arguments.predictions, &writePredictions), {arguments.plot, &writeCurves}}) {
        if (const auto written = path.isEmpty() || findings.empty() ? Outcome<>() : write(findings, path); !written) {
            status = complain(written.error());
        }
    }
    return status;
}

} // namespace arcuate::app
