#pragma once

#include "clinical/Error.h"

#include <QString>

namespace arcuate {

/// Writes simulated wide-field reports into a folder, with two simulated experts' gaze on each, and `manifest.csv`.
/// Half of each eye's have glaucoma. Cohorts of different seeds share no report. It needs a QGuiApplication.
Outcome<> writeSimulatedCohort(const QString& folder, int count, std::uint32_t seed);

} // namespace arcuate
