#include "workflow/FolderWatch.h"

#include "archive/Images.h"
#include "files/Files.h"
#include "intake/Inputs.h"

#include <QDateTime>
#include <QTimeZone>

#include <format>

namespace arcuate {
namespace {

std::string digestOf(const QString& file) {
    const QFileInfo info(file);
    return contentHash(std::format("{} {} {}", info.size(), info.lastModified(QTimeZone::UTC).toMSecsSinceEpoch(),
                                   file.toStdString()));
}

/// A copy in progress often has such a name, and gets its own when it is done.
bool isTemporary(const QString& file) {
    const QFileInfo info(file);
    return info.isHidden() ||
           QStringList{"tmp", "part", "partial", "filepart", "crdownload"}.contains(info.suffix(), Qt::CaseInsensitive);
}

bool mayPass(const Error& error) {
    return error.isArchivesFault() || error.fault == Fault::FileUnreadable;
}

} // namespace

FolderWatch::FolderWatch(QString folder, std::chrono::milliseconds quiet) : folder_(std::move(folder)), quiet_(quiet) {}

Outcome<> FolderWatch::check(const QString& folder, const QString& archiveFolder) {
    if (const QFileInfo info(folder); !info.isDir() || !info.isReadable()) {
        return fail(Fault::FolderMissing, folder.toStdString());
    }
    const QString watched = QDir(folder).canonicalPath() + u'/';
    const QString archive = QDir(archiveFolder).canonicalPath() + u'/';
    if (watched.startsWith(archive) || archive.startsWith(QDir(folder).isRoot() ? QString() : watched)) {
        return fail(Fault::FolderHoldsArchive);
    }
    return {};
}

QStringList FolderWatch::ripeFiles() {
    QHash<QString, Sighting> now;
    QStringList ripe;
    for (const QString& file : filesOnDisk({folder_})) {
        Sighting& sighting = now[file] = seen_.value(file);
        if (const std::string digest = digestOf(file); digest != sighting.digest) {
            sighting = {.digest = digest, .settled = isTemporary(file) || isDiscIndex(file)};
            sighting.still.start();
        } else if (!sighting.settled && sighting.still.durationElapsed() >= quiet_) {
            ripe << file;
        }
    }
    seen_ = std::move(now);
    return ripe;
}

Outcome<FolderWatch::Harvest> FolderWatch::look(const Workspace& workspace, const ImportProgress& progress) {
    Harvest harvest;
    const auto sift = [&](const ReadTransaction& records, const QStringList& ripe) {
        for (const QString& file : ripe) {
            seen_[file].settled = wasHandled(records, seen_[file].digest);
            if (!seen_[file].settled) {
                harvest.files << file;
            }
        }
    };
    const Outcome<> sifted =
        check(folder_, workspace.folder()).and_then([&] { return workspace.read(sift, ripeFiles()); });
    if (!sifted || harvest.files.isEmpty()) {
        return sifted.transform([&] { return harvest; });
    }
    harvest.tally = workspace.import(harvest.files, progress);
    QSet<QString> failed;
    QSet<QString> unsettled;
    for (const auto& [file, error] : harvest.tally.problems) {
        if (!error.isSkip()) {
            (mayPass(error) ? unsettled : failed) << containerOf(file);
        }
    }
    // Those in the archive are remembered there, so that one whose case is deleted does not come back.
    std::vector<std::string> imported;
    for (const QString& file : harvest.tally.done() == harvest.tally.total ? harvest.files : QStringList()) {
        seen_[file].settled = !unsettled.contains(file);
        if (!unsettled.contains(file) && !failed.contains(file)) {
            imported.push_back(seen_[file].digest);
        }
    }
    std::ignore = workspace.write(noteHandled, imported);
    return harvest;
}

} // namespace arcuate
