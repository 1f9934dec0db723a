#include "ArchiveAccess.h"
#include "archive/Cases.h"
#include "archive/Upkeep.h"

namespace arcuate::app {
namespace {

Exit conclude(const Outcome<Audit>& audit, bool json) {
    if (!audit) {
        return complain(audit.error());
    }
    for (const Error& problem : audit->problems) {
        complain(problem);
    }
    Records(json, {"status", "cases", "signatures", "files", "problems"})
        .add({{"status", audit->problems.empty() ? "ok" : "damaged"},
              {"cases", audit->cases},
              {"signatures", audit->signatures},
              {"files", audit->files},
              {"problems", static_cast<int>(audit->problems.size())}});
    return audit->problems.empty() ? Exit::Done : Exit::InputFailed;
}

} // namespace

Exit runImport(const Arguments& arguments) {
    if (const auto archive = Archive::open(archiveFolder(arguments)); !archive) {
        return complain(archive.error());
    }
    return printImport(arguments, [&](const ImportProgress& progress) {
        return importFiles(archiveFolder(arguments), 0, filesAt(arguments.paths), progress);
    });
}

Exit runList(const Arguments& arguments) {
    const auto cases = existingWorkspace(arguments).and_then(
        [](const Workspace& workspace) { return workspace.read(summariseCases, 0, std::nullopt); });
    if (!cases) {
        return complain(cases.error());
    }
    Records records(arguments.json, {"case", "patient_id", "patient_name", "date", "images", "state", "delivery"});
    for (const CaseSummary& each : *cases | std::views::filter(&CaseSummary::images)) {
        records.add({{"case", static_cast<qint64>(each.id)},
                     {"patient_id", textOrNull(each.patient.id)},
                     {"issuer", textOrNull(each.patient.issuer)},
                     {"patient_name", textOrNull(each.patient.name)},
                     {"birth_date", textOrNull(isoDate(each.patient.birthDate))},
                     {"date", textOrNull(isoDate(each.date))},
                     {"images", each.images},
                     {"state", textOrNull(code(each.state))},
                     {"delivery", textOrNull(each.delivery.transform(code<Delivery>).value_or(""))}});
    }
    return Exit::Done;
}

Exit runVerify(const Arguments& arguments) {
    return conclude(existingWorkspace(arguments).and_then(
                        [](const Workspace& workspace) { return verifyArchive(workspace.folder()); }),
                    arguments.json);
}

Exit runBackup(const Arguments& arguments) {
    return conclude(existingWorkspace(arguments).and_then([&](const Workspace& workspace) {
        return backUpArchive(workspace.folder(), arguments.output);
    }),
                    arguments.json);
}

} // namespace arcuate::app
