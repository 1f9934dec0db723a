#pragma once

#include "workflow/Workspace.h"

namespace arcuate {

/// Draws the demo's cases and imports them, with their simulated gaze and earlier readings.
ImportTally importDemo(const Workspace& workspace, const ImportProgress& progress);

} // namespace arcuate
