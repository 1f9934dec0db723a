#pragma once

#include "archive/Profile.h"
#include "report/GazePages.h"
#include "report/ReportContent.h"
#include "workflow/Workspace.h"

// Reports from the archive's images, on its stationery.
namespace arcuate {

/// Where none is set, the paper of the user's country.
QPageSize paperOf(const Profile& profile);

Outcome<QByteArray> makeReport(const Workspace& workspace, ReportContent content);

/// It draws the exhibit's picture again, at the image's own size.
Outcome<QByteArray> makeGazeReport(const Workspace& workspace, const Case& study, GazeExhibit exhibit);

/// Makes the report for good, and stores it with the content's signature. `revision` is that of the draft which it
/// was made from. Returns the new one. The report is queued for `sendTo` in the same step.
Outcome<std::int64_t> sign(const Workspace& workspace, CaseId id, ReportContent content, const QString& passphrase,
                           std::int64_t revision, const std::vector<NodeId>& sendTo = {});

/// Keeps a picture file as the letterhead's logo; an empty path takes the logo away.
Outcome<> setLogo(const Workspace& workspace, const QString& path);

} // namespace arcuate
