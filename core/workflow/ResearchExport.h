#pragma once

#include "workflow/Workspace.h"

namespace arcuate {

struct ResearchTally {
    int images = 0;
    int recordings = 0;
    /// Each with its file's name. An image counts here too if only some of its pages could go.
    std::vector<ImportTally::Problem> leftOut;
};

/// Writes the cases, de-identified, into a new or empty folder: `images/` as DICOM, `gaze/`, the signed readings
/// without their free text as `readings.csv`, and `manifest.csv`. Each patient's dates move back by one secret
/// interval.
Outcome<ResearchTally> exportForResearch(const Workspace& workspace, const std::vector<CaseId>& ids,
                                         const QString& folder);

} // namespace arcuate
