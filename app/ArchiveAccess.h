// Shared by the commands that work on the archive.
#pragma once

#include "Commands.h"
#include "Output.h"
#include "archive/Profile.h"
#include "workflow/Workspace.h"

namespace arcuate::app {

/// With no reader and no models.
Workspace workspaceOf(const Arguments& arguments);
/// A mistyped folder must not pass for an empty archive.
Outcome<Workspace> existingWorkspace(const Arguments& arguments);

QJsonObject recordOf(const ImportTally::Entry& entry);
/// Prints each file's outcome as `import` reports it, then the totals.
Exit printImport(const Arguments& arguments, const std::function<ImportTally(const ImportProgress&)>& import);

} // namespace arcuate::app
