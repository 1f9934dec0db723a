#include "Commands.h"
#include "Output.h"
#include "archive/Cases.h"
#include "archive/Upkeep.h"
#include "wording/Wording.h"
#include "workflow/Importer.h"

#include <QStandardPaths>

namespace arcuate::app {
namespace {

/// A mistyped folder must not pass for an empty archive.
Outcome<QString> existingArchive(const Arguments& arguments) {
    if (!arguments.archive.isEmpty() && !QFileInfo::exists(arguments.archive)) {
        return fail(Fault::NoArchive, arguments.archive.toStdString());
    }
    return archiveFolder(arguments);
}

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

QJsonObject recordOf(const ImportTally::Entry& entry) {
    const auto& [file, admission] = entry;
    if (!admission) {
        return {{"file", file},
                {"status", admission.error().isSkip() ? "skipped" : "failed"},
                {"case", QJsonValue()},
                {"reason", Wording::describe(admission.error())}};
    }
    return {{"file", file},
            {"status", admission->duplicate ? "duplicate" : "imported"},
            {"case", static_cast<qint64>(admission->caseId)},
            {"reason", QJsonValue()}};
}

} // namespace

QString archiveFolder(const Arguments& arguments) {
    return arguments.archive.isEmpty()
               ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/archive")
               : arguments.archive;
}

Exit runImport(const Arguments& arguments) {
    if (const auto archive = Archive::open(archiveFolder(arguments)); !archive) {
        return complain(archive.error());
    }
    Records records(arguments.json, {"file", "status", "case", "reason"});
    const ImportTally whole =
        importFiles(archiveFolder(arguments), 0, filesAt(arguments.paths), [&](const ImportTally& tally) {
            for (const ImportTally::Entry& entry : tally.lastBatch) {
                records.add(recordOf(entry));
            }
            return true;
        });
    const auto failed =
        std::ranges::count_if(whole.problems, [](const ImportTally::Problem& each) { return !each.error.isSkip(); });
    say(Console::tr("%1 imported, %2 already in the archive, %3 skipped, %4 failed.")
            .arg(whole.added)
            .arg(whole.duplicates)
            .arg(std::ssize(whole.problems) - failed)
            .arg(failed));
    if (std::ranges::contains(whole.problems, Fault::DiskFull,
                              [](const ImportTally::Problem& each) { return each.error.fault; })) {
        complain(fail(Fault::DiskFull).error());
    }
    return failed > 0 ? Exit::InputFailed : Exit::Done;
}

Exit runList(const Arguments& arguments) {
    const auto cases =
        existingArchive(arguments)
            .and_then([](const QString& folder) { return Archive::open(folder); })
            .and_then([](Archive archive) {
                return archive.read([](const ReadTransaction& records) { return summariseCases(records); });
            });
    if (!cases) {
        return complain(cases.error());
    }
    Records records(arguments.json, {"case", "patient_id", "patient_name", "date", "images", "state"});
    for (const CaseSummary& each : *cases | std::views::filter(&CaseSummary::images)) {
        records.add({{"case", static_cast<qint64>(each.id)},
                     {"patient_id", textOrNull(each.patient.id)},
                     {"issuer", textOrNull(each.patient.issuer)},
                     {"patient_name", textOrNull(each.patient.name)},
                     {"birth_date", textOrNull(isoDate(each.patient.birthDate))},
                     {"date", textOrNull(isoDate(each.date))},
                     {"images", each.images},
                     {"state", textOrNull(code(each.state))}});
    }
    return Exit::Done;
}

Exit runVerify(const Arguments& arguments) {
    return conclude(existingArchive(arguments).and_then(verifyArchive), arguments.json);
}

Exit runBackup(const Arguments& arguments) {
    return conclude(existingArchive(arguments).and_then(
                        [&](const QString& folder) { return backUpArchive(folder, arguments.output); }),
                    arguments.json);
}

} // namespace arcuate::app
