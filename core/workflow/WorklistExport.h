#pragma once

#include "workflow/Workspace.h"

namespace arcuate {

/// A CSV row for each eye of each case and reading, as `ReadingTable` has them for this reader.
Outcome<> exportWorklist(const Workspace& workspace, const std::vector<CaseId>& ids, bool withModel,
                         std::optional<double> prevalence, const QString& path);

} // namespace arcuate
