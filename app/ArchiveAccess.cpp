#include "ArchiveAccess.h"

#include "wording/Wording.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace arcuate::app {

QString archiveFolder(const Arguments& arguments) {
    return arguments.archive.isEmpty()
               ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/archive")
               : arguments.archive;
}

Workspace workspaceOf(const Arguments& arguments) {
    Workspace workspace(archiveFolder(arguments), {});
    workspace.setReader(0);
    return workspace;
}

Outcome<Workspace> existingWorkspace(const Arguments& arguments) {
    if (!arguments.archive.isEmpty() && !QFileInfo::exists(arguments.archive)) {
        return fail(Fault::NoArchive, arguments.archive.toStdString());
    }
    return workspaceOf(arguments);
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

Exit printImport(const Arguments& arguments, const std::function<ImportTally(const ImportProgress&)>& import) {
    QHash<QString, int> counts;
    ImportTally whole;
    {
        Records records(arguments.json, {"file", "status", "case", "reason"});
        whole = import([&](const ImportTally& tally) {
            for (const ImportTally::Entry& entry : tally.lastBatch) {
                const QJsonObject record = recordOf(entry);
                ++counts[record["status"].toString()];
                records.add(record);
            }
            return true;
        });
    }
    say(Console::tr("%1 imported, %2 already in the archive, %3 skipped, %4 failed.")
            .arg(counts["imported"])
            .arg(counts["duplicate"])
            .arg(counts["skipped"])
            .arg(counts["failed"]));
    if (whole.failure) {
        return complain(*whole.failure);
    }
    return counts["failed"] > 0 ? Exit::InputFailed : Exit::Done;
}

} // namespace arcuate::app
