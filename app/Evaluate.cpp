#include "Findings.h"
#include "Output.h"
#include "learning/Evidence.h"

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

Outcome<Evaluation> evaluate(const Manifest& manifest, const Analyser& analyser, Evaluation::Shown shown) {
    return Evaluation::run(manifest, analyser, shown).and_then([&](const Evaluation& evaluation) {
        return evaluation.kind().transform([&](ImageKind kind) {
            if (hasSeen(analyser.modelFor(kind), manifest)) {
                say(Console::tr("The model was trained or calibrated on a manifest named %1. If these are the same "
                                "rows, the figures flatter it.")
                        .arg(manifest.name()));
            }
            return evaluation;
        });
    });
}

Exit noteCheck(const ModelFile& model, std::span<const Finding> findings, const QString& path) {
    std::set<std::string> realReports;
    QJsonObject checks;
    for (const Finding& finding : findings) {
        for (const Answer& answer : finding.evaluation.answers()) {
            if (answer.kind == ImageKind::Report && !answer.simulated && !answer.result.withheld) {
                realReports.insert(answer.result.image);
            }
        }
        checks[Manifest{.path = finding.source}.name()] = summaryOf(finding.evaluation);
    }
    std::optional<ReportDesign> design = model.report;
    if (!design || !design->starter || realReports.empty()) {
        say(Console::tr(
            "No copy is written: that needs a model trained on simulated reports, and real ones to check it on."));
        return Exit::InputFailed;
    }
    design->starter = Starter{static_cast<int>(realReports.size())};
    QJsonObject provenance = model.provenance;
    provenance["checks"] = checks;
    const auto saved = ModelFile::make(model.network, model.calibration, provenance, design).save(path);
    return saved ? Exit::Done : complain(saved.error());
}

} // namespace

Exit runEvaluate(const Arguments& arguments) {
    if (wouldOverwrite(arguments.predictions, arguments.paths) || wouldOverwrite(arguments.plot, arguments.paths) ||
        wouldOverwrite(arguments.checkedCopy, arguments.paths + arguments.analysis.modelPaths)) {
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
            return evaluate(manifest, *analyser, arguments.shown);
        });
        if (evaluation) {
            findings.push_back({.source = path, .evaluation = *evaluation});
        } else {
            status = complain(evaluation.error(), path);
        }
    }
    printFindings(findings, arguments.json, &*analyser);
    if (!arguments.checkedCopy.isEmpty() && status == Exit::Done) {
        status = noteCheck(analyser->modelFor(ImageKind::Report), findings, arguments.checkedCopy);
    }
    for (const auto& [path, write] :
         {std::pair(arguments.predictions, &writePredictions), {arguments.plot, &writeCurves}}) {
        if (const auto written = path.isEmpty() || findings.empty() ? Outcome<>() : write(findings, path); !written) {
            status = complain(written.error());
        }
    }
    return status;
}

} // namespace arcuate::app
