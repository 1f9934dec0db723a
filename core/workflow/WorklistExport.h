#pragma once

#include "workflow/Workspace.h"

namespace arcuate {

/// A CSV row for each eye of each case and reading: the reader's own, and the last that each other reader signed.
/// It leaves out what the window would hide from this reader, and has no score of an OCT report.
Outcome<> exportWorklist(const Workspace& workspace, const std::vector<CaseId>& ids, bool withModel,
                         std::optional<double> prevalence, const QString& path);

} // namespace arcuate
