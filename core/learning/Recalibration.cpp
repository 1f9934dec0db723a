#include "learning/Recalibration.h"

#include "learning/Evidence.h"

namespace arcuate {

Outcome<ModelFile> recalibrate(std::span<const Manifest> manifests, const AnalysisOptions& options,
                               TrainingObserver& observer) {
    const auto present = Analyser::load(options);
    if (!present) {
        return std::unexpected(present.error());
    }
    const Analyser raw = present->uncalibrated();
    std::vector<Evaluation> evaluations;
    Evaluation pooled;
    QStringList names;
    for (const Manifest& manifest : manifests) {
        observer.preparing(manifest);
        const auto evaluation = Evaluation::run(manifest, raw);
        if (!evaluation) {
            return std::unexpected(evaluation.error());
        }
        evaluations.push_back(*evaluation);
        pooled.add(*evaluation);
        names << manifest.name();
    }
    const auto kind = pooled.kind();
    if (!kind) {
        return std::unexpected(kind.error());
    }
    const ModelFile& model = present->modelFor(*kind);
    return soundCalibration(evaluations, options.prevalence.value_or(pooled.ownPrevalence()))
        .transform([&](const Calibration& calibration) {
            return ModelFile::make(model.network, calibration,
                                   {{"training", model.provenance["training"]},
                                    {"recalibrated_from", QString::fromStdString(model.version)},
                                    {"results", resultsOf(names, evaluations, calibration)}},
                                   model.report);
        });
}

} // namespace arcuate
