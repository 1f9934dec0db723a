#pragma once

#include "workflow/Workspace.h"

namespace arcuate {

/// Keeps a copy of a model file in the archive, in place of the one of its kind there. An empty path goes back to the
/// shipped models.
Outcome<> keepModel(const Workspace& workspace, const QString& path);

} // namespace arcuate
