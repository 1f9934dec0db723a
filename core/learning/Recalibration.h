#pragma once

#include "learning/Fitting.h"

namespace arcuate {

/// The present model for these images, with its calibration fitted afresh to these cases, at the prevalence that the
/// options give or else at the cases' own. Its weights, and so the order of its scores, stay as they are.
Outcome<ModelFile> recalibrate(std::span<const Manifest> manifests, const AnalysisOptions& options,
                               TrainingObserver& observer);

} // namespace arcuate
