#pragma once

#include "clinical/Error.h"

#include <QString>

namespace arcuate {

/// Writes the demo's studies into a folder as DICOM files marked simulated, to be opened like any others.
Outcome<> writeDemoStudies(const QString& folder);

} // namespace arcuate
