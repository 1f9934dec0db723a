#pragma once

#include "workflow/Workspace.h"

namespace arcuate {

struct TrainingTally {
    int photographs = 0;
    int reports = 0;
    int recordings = 0;
    /// Graded, but unfit to pass on: their printed names could not be masked, or they would not open.
    int leftOut = 0;
};

/// Writes the blind readings as `photographs.csv` and `reports.csv`, with their images and the experts' gaze, into a
/// new or empty folder. Patients and readers get pseudonyms. Images are written afresh with no header: a photograph is
/// black outside the retina, and a wide-field report white outside its panels. Other reports are left out unless
/// `wholePages`, which masks no report.
Outcome<TrainingTally> exportTrainingData(const Workspace& workspace, const QString& folder, bool wholePages);

} // namespace arcuate
