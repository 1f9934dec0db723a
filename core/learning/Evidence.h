#pragma once

#include "learning/Evaluation.h"

namespace arcuate {

/// The counts and metrics, with their intervals. Suspects are left out.
QJsonObject summaryOf(const Evaluation& evaluation);

/// The summary, and beside it: the same by sex, age band and myopia; the errors of split and unanimous votes; and
/// how the outlines, the ratio and the eye compare with whatever the manifest knows of them.
QJsonObject evidenceOf(const Evaluation& evaluation);

/// For a provenance: by source, the summary of uncalibrated answers once calibrated, at the source's own prevalence.
QJsonObject resultsOf(const QStringList& names, std::span<const Evaluation> sources, const Calibration& calibration);

} // namespace arcuate
