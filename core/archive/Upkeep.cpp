#include "archive/Upkeep.h"

#include "archive/Database.h"
#include "archive/Profile.h"
#include "archive/Readings.h"
#include "archive/Results.h"

#include <QtConcurrentMap>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

struct Inventory {
    Audit audit;
    /// Those that are not images have only a hash.
    std::vector<Image> files;
};

Inventory takeStock(const ReadTransaction& records) {
    Inventory stock;
    records.scan("SELECT hash, file_name FROM images UNION ALL SELECT report, '' FROM signatures", {},
                 [&](const ReadTransaction::Cell& cell) {
                     stock.files.push_back(
                         {.hash = cell(0).toString().toStdString(), .fileName = cell(1).toString().toStdString()});
                 });
    const Profile profile = readProfile(records);
    for (const QString& hash :
         QString(profile[Setting::Models] + u' ' + profile[Setting::Logo]).split(u' ', Qt::SkipEmptyParts)) {
        stock.files.push_back({.hash = hash.toStdString()});
    }
    stock.audit = {.cases = records.value("SELECT count(*) FROM cases WHERE images > 0").toInt(),
                   .signatures = records.value("SELECT count(*) FROM signatures").toInt(),
                   .files = static_cast<int>(stock.files.size())};
    return stock;
}

std::vector<Error> checkRecords(const ReadTransaction& records) {
    std::vector<Error> problems;
    for (const char* faults :
         {"SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check != 'ok'",
          "SELECT DISTINCT 'a row of ' || \"table\" || ' has lost its ' || parent FROM pragma_foreign_key_check",
          "SELECT 'an image is in no case' FROM images WHERE case_id IS NULL LIMIT 1",
          "SELECT 'case ' || id || ' has lost an image' FROM cases WHERE images != (SELECT count(*) FROM images WHERE "
          "case_id = cases.id)"}) {
        for (const QVariant& fault : records.column(faults)) {
            problems.push_back(fail(Fault::ArchiveDamaged, fault.toString().toStdString()).error());
        }
    }
    for (const QVariant& id : records.column("SELECT id FROM cases WHERE images > 0")) {
        try {
            latestResults(records, readCaseFile(records, id.toLongLong()).study);
        } catch (const Refusal&) {
            problems.push_back(fail(Fault::ArchiveDamaged, "case " + id.toString().toStdString()).error());
        }
    }
    return problems;
}

Outcome<QByteArray> readStored(const Originals& originals, const Image& file) {
    return file.fileName.empty() ? originals.read(file.hash) : originals.read(file);
}

void forEachFile(Inventory& stock, const std::function<Outcome<>(const Image&)>& work) {
    for (const Outcome<>& outcome : QtConcurrent::blockingMapped<std::vector<Outcome<>>>(stock.files, work)) {
        if (!outcome) {
            stock.audit.problems.push_back(outcome.error());
        }
    }
}

Outcome<Inventory> takeStockOfCopy(const QString& path, const QString& folder) try {
    Database copy(path);
    return takeStock(ReadTransaction(copy, Originals(folder), 0));
} catch (const std::exception& error) {
    return fail(Fault::ArchiveFailed, error.what());
}

Outcome<Audit> copyFiles(Inventory stock, const Originals& from, const QString& destination) {
    forEachFile(stock, [&](const Image& file) {
        return readStored(from, file).and_then([&](const QByteArray& bytes) {
            return Originals(destination).store(file.hash, bytes);
        });
    });
    const auto isOfTheCopy = [](const Error& error) {
        return error.fault == Fault::DiskFull || error.fault == Fault::FileUnwritable;
    };
    const auto unwritten = std::ranges::find_if(stock.audit.problems, isOfTheCopy);
    return unwritten == stock.audit.problems.end() ? Outcome<Audit>(stock.audit) : std::unexpected(*unwritten);
}

} // namespace

Outcome<Audit> verifyArchive(const QString& folder) {
    return Archive::open(folder)
        .and_then([&](Archive archive) {
            return archive.read([](const ReadTransaction& records) {
                Inventory stock = takeStock(records);
                stock.audit.problems = checkRecords(records);
                return stock;
            });
        })
        .transform([&](Inventory stock) {
            forEachFile(stock, [&](const Image& file) {
                return readStored(Originals(folder), file).transform([](const QByteArray&) {});
            });
            return stock.audit;
        });
}

Outcome<Audit> backUpArchive(const QString& folder, const QString& destination, ReaderId reader) {
    if (!isNewOrEmpty(destination)) {
        return fail(Fault::FolderNotEmpty, destination.toStdString());
    }
    auto archive = Archive::open(folder, reader);
    const QString unfinished = QDir(destination).absoluteFilePath(u"unfinished-backup"_s);
    return archive.and_then([&](const Archive&) { return makePrivateFolder(destination); })
        .and_then([&] { return makePrivateFile(unfinished); })
        .and_then([&] { return archive->copyRecordsTo(unfinished); })
        .and_then([&] { return takeStockOfCopy(unfinished, destination); })
        .and_then([&](const Inventory& stock) { return copyFiles(stock, Originals(folder), destination); })
        .and_then([&](const Audit& audit) -> Outcome<Audit> {
            if (QFile copy(unfinished); !copy.rename(Archive::recordsIn(destination))) {
                return fail(Fault::FileUnwritable, destination.toStdString(), copy.errorString().toStdString());
            }
            // A full archive is the one most in need of a backup, so the log's failure does not undo it.
            std::ignore =
                archive->write([](WriteTransaction& records) { records.log(Deed::Exported, Matter::Backup); });
            return audit;
        })
        .transform_error([&](const Error& error) {
            return isDiskFull(destination) || error.fault == Fault::DiskFull
                       ? fail(Fault::FileUnwritable, destination.toStdString(), qt_error_string(ENOSPC).toStdString())
                             .error()
                       : error;
        });
}

} // namespace arcuate
