#pragma once

#include "workflow/ReportObjects.h"
#include "workflow/Workspace.h"

#include <stop_token>

namespace arcuate {

/// The objects of a signed report in the archive. Fails unless it is fit to send, and its patient beyond doubt.
Outcome<std::vector<DicomObject>> packSigned(const Workspace& workspace, const CaseFile& file,
                                             const Signature& signature, const Enclosures& enclosures);

/// Tries each queued report that `isWanted`, and returns what became of them. Only one process sends from an archive
/// at a time, so it may wait for another.
Outcome<std::vector<Dispatch>> sendQueued(const Workspace& workspace,
                                          const std::function<bool(const Dispatch&)>& isWanted,
                                          const std::stop_token& stop);

} // namespace arcuate
