#include "ArchiveAccess.h"
#include "archive/Cases.h"
#include "wording/Wording.h"
#include "workflow/ResearchExport.h"

namespace arcuate::app {

Exit runDeidentify(const Arguments& arguments) {
    // Files pass through an archive of their own, which is deleted with its key.
    const Outcome<Workspace> workspace =
        arguments.paths.isEmpty() ? existingWorkspace(arguments) : Workspace(QString(), {});
    if (!workspace) {
        return complain(workspace.error());
    }
    std::vector<ImportTally::Problem> leftOut =
        arguments.paths.isEmpty() ? std::vector<ImportTally::Problem>() : workspace->import(arguments.paths).problems;
    const auto chosen = [&](const ReadTransaction& records) {
        return arguments.cases.empty() ? summariseCases(records) | std::views::filter(&CaseSummary::images) |
                                             std::views::transform(&CaseSummary::id) | std::ranges::to<std::vector>()
                                       : std::vector(arguments.cases.begin(), arguments.cases.end());
    };
    const auto tally = workspace->read(chosen).and_then(
        [&](const std::vector<CaseId>& ids) { return exportForResearch(*workspace, ids, arguments.output); });
    if (!tally) {
        return complain(tally.error());
    }

    leftOut.append_range(tally->leftOut);
    Exit status = Exit::Done;
    for (const auto& [file, error] : leftOut) {
        const Exit failed = complain(error, file);
        status = error.isSkip() || error.fault == Fault::MayShowIdentity ? status : failed;
    }
    Records(arguments.json, {"images", "recordings", "left_out"})
        .add({{"images", tally->images},
              {"recordings", tally->recordings},
              {"left_out", static_cast<int>(leftOut.size())}});
    return status;
}

} // namespace arcuate::app
