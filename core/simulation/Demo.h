#pragma once

#include "clinical/Error.h"
#include "clinical/Gaze.h"
#include "clinical/Reading.h"

#include <QString>

namespace arcuate {

struct DemoContent {
    /// On the reports.
    std::vector<Gaze> gaze;
    /// Of earlier visits, by the hash of one of their images.
    std::map<std::string, Reading> readings;
};

/// Writes the demo's studies into a folder as DICOM files marked simulated, to be opened like any others.
Outcome<DemoContent> writeDemoStudies(const QString& folder);

} // namespace arcuate
