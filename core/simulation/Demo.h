#pragma once

#include "clinical/Error.h"
#include "clinical/Gaze.h"

#include <QString>

namespace arcuate {

/// Writes the demo's studies into a folder as DICOM files marked simulated, to be opened like any others. Returns the
/// simulated gaze on their reports.
Outcome<std::vector<Gaze>> writeDemoStudies(const QString& folder);

} // namespace arcuate
