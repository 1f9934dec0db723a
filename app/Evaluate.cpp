#include "Output.h"

#include "files/Files.h"
#include "learning/Evaluation.h"
#include "tables/Table.h"

namespace arcuate::app {

Exit runEvaluate(const Arguments& arguments) {
    if (wouldOverwrite(arguments.predictions, arguments.paths)) {
        return Exit::WrongUsage;
    }
    const auto analyser = Analyser::load(arguments.analysis);
    if (!analyser) {
        return complain(analyser.error());
    }
    Exit status = Exit::Done;
    Records records(arguments.json, {"manifest", "n", "ungradable", "auroc", "recall", "f1", "accuracy", "ece", "mse"});
    QList<QStringList> predictions{{"image", "probability", "vcdr"}};
    for (const QString& path : arguments.paths) {
        const auto evaluation = Manifest::read(path, arguments.folds).and_then([&](const Manifest& manifest) {
            return Evaluation::run(manifest, *analyser);
        });
        if (!evaluation) {
            status = complain(evaluation.error(), path);
            continue;
        }
        QJsonObject record = evaluation->summary();
        record["manifest"] = path;
        record["model"] = textOrNull(analyser->modelVersion());
        records.add(record);
        for (const auto& [row, probability] : evaluation->answers()) {
            predictions << QStringList{row.image, probability ? QString::number(*probability, 'f', 6) : QString(), {}};
        }
    }
    if (!arguments.predictions.isEmpty() && predictions.size() > 1) {
        if (const auto written = writeFile(arguments.predictions, formatTable(predictions)); !written) {
            return complain(written.error());
        }
    }
    return status;
}

} // namespace arcuate::app
