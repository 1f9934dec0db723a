#include "Findings.h"
#include "Output.h"
#include "Progress.h"

#include "learning/DiscTraining.h"
#include "learning/Recalibration.h"
#include "learning/ReportTraining.h"
#include "wording/ScoreWording.h"

#include <QFileInfo>

namespace arcuate::app {
namespace {

using Maker = std::function<Outcome<ModelFile>(std::span<const Manifest>, TrainingObserver&)>;

void sayResults(const ModelFile& model) {
    const QJsonObject results = model.provenance["results"].toObject();
    std::ranges::for_each(ScoreWording::calibratingResults(results), say);
    if (!results.isEmpty()) {
        say(Console::tr("It assumes a prevalence of %1, unless another is set.")
                .arg(model.calibration.prevalence, 0, 'g', 3));
    }
    if (model.report && model.report->starter) {
        say(Console::tr("Real reports did not both train and calibrate it, so its scores of real patients will be only "
                        "in the research view."));
    }
}

Exit makeModel(const Arguments& arguments, const Maker& make) {
    if (wouldOverwrite(arguments.output, arguments.paths + arguments.trainOnly + arguments.analysis.modelPaths +
                                             QStringList{arguments.training.backbone})) {
        return Exit::WrongUsage;
    }
    if (const QFileInfo folder(QFileInfo(arguments.output).path()); !folder.isDir() || !folder.isWritable()) {
        say(Console::tr("The folder %1 is missing or protected.").arg(folder.filePath()));
        return Exit::InputFailed;
    }
    const auto manifests = readManifests(arguments);
    if (!manifests) {
        return Exit::InputFailed;
    }
    Progress progress;
    const auto model = make(*manifests, progress);
    if (!model) {
        return complain(model.error());
    }
    say(Console::tr("Wrote model %1 to %2").arg(QString::fromStdString(model->version), arguments.output));
    sayResults(*model);
    return Exit::Done;
}

} // namespace

Exit runTrain(const Arguments& arguments) {
    return makeModel(arguments, [&](std::span<const Manifest> manifests, TrainingObserver& observer) {
        if (const auto kind = fromCode<ReportKind>(arguments.kind)) {
            return trainReportModel(*kind, manifests, arguments.trainingOptions(), observer);
        }
        return (arguments.kind == "disc" ? trainDiscModel : trainFundusModel)(manifests, arguments.trainingOptions(),
                                                                              observer);
    });
}

Exit runCalibrate(const Arguments& arguments) {
    return makeModel(arguments, [&](std::span<const Manifest> manifests, TrainingObserver& observer) {
        return recalibrate(manifests, arguments.analysis, observer).and_then([&](const ModelFile& model) {
            return model.save(arguments.output).transform([&] { return model; });
        });
    });
}

} // namespace arcuate::app
