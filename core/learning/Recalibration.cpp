#include "learning/Recalibration.h"

#include "learning/Evidence.h"

namespace arcuate {
namespace {

constexpr int fewestOfAClass = 5;

bool isLargeEnough(const Evaluation& evaluation) {
    const std::vector<Prediction> scored = evaluation.scored();
    const auto ill = std::ranges::count_if(scored, &Prediction::isGlaucoma);
    return std::min(ill, std::ssize(scored) - ill) >= fewestOfAClass;
}

} // namespace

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
    if (std::ranges::none_of(evaluations, isLargeEnough)) {
        return fail(Fault::TooFewToCalibrate, fewestOfAClass);
    }
    const Calibration calibration = fitCalibration(evaluations, options.prevalence.value_or(pooled.ownPrevalence()));
    if (calibration.slope <= 0) {
        return fail(Fault::LabelsRunBackwards);
    }
    const ModelFile& model = present->model();
    return ModelFile::make(model.network, calibration,
                           {{"training", model.provenance["training"]},
                            {"recalibrated_from", QString::fromStdString(model.version)},
                            {"results", resultsOf(names, evaluations, calibration)}});
}

} // namespace arcuate
