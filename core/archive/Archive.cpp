#include "archive/Archive.h"

#include "archive/Cases.h"
#include "archive/Database.h"
#include "archive/Profile.h"
#include "archive/Schema.h"

#include <QDir>

#include <mutex>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

Outcome<> createPrivately(const QString& folder) {
    const QString path = Archive::recordsIn(folder);
    if (!isNewOrEmpty(folder) && !QFileInfo::exists(path)) {
        return fail(Fault::ArchiveFolderInUse, folder.toStdString());
    }
    return QFileInfo::exists(path) ? Outcome<>()
                                   : makePrivateFolder(folder).and_then([&] { return makePrivateFile(path); });
}

int storedVersion(const ReadTransaction& records) {
    const auto found = static_cast<int>(records.number("PRAGMA user_version"));
    if (found > schema::version) {
        throw Refusal(fail(Fault::ArchiveTooNew));
    }
    return std::max(0, found);
}

} // namespace

Archive::Archive(const QString& folder, ReaderId reader)
    : folder_(folder), reader_(reader), database_(std::make_unique<Database>(recordsIn(folder))) {}
Archive::Archive(Archive&&) noexcept = default;
Archive& Archive::operator=(Archive&&) noexcept = default;
Archive::~Archive() = default;

QString Archive::recordsIn(const QString& folder) {
    return QDir(folder).absoluteFilePath(u"archive.sqlite"_s);
}

Outcome<Archive> Archive::open(const QString& folder, ReaderId reader) {
    Archive archive(folder, reader);
    return createPrivately(folder)
        .and_then([&] { return archive.bringUpToDate(); })
        .and_then([&] {
            return reader != lastReader ? Outcome<>() : archive.read([&](const ReadTransaction& records) {
                archive.reader_ = readProfile(records).lastReader().id;
            });
        })
        .transform([&] { return std::move(archive); });
}

Outcome<> Archive::bringUpToDate() {
    // Switching a new file to WAL does not wait for other connections, so this process's threads take turns.
    static std::mutex turn;
    const std::scoped_lock lock(turn);
    return read(storedVersion).and_then([this](int found) {
        const Outcome<> ready = guarded([this] {
            for (const char* pragma :
                 {"journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"}) {
                database_->run(u"PRAGMA "_s + QLatin1StringView(pragma));
            }
        });
        return !ready || found == schema::version ? ready : write([](WriteTransaction& records) {
            // Another process may have been quicker.
            schema::upgrade(records, storedVersion(records));
            fileLooseImages(records);
        });
    });
}

Outcome<> Archive::guarded(const std::function<void()>& work) try {
    work();
    return {};
} catch (const Refusal& refusal) {
    return std::unexpected(refusal.error);
} catch (const DatabaseError& error) {
    return error.couldNotWrite && isDiskFull(folder_) ? fail(Fault::DiskFull)
                                                      : fail(Fault::ArchiveFailed, error.what());
} catch (const std::runtime_error& error) {
    return fail(Fault::ArchiveFailed, error.what());
}

Outcome<> Archive::transact(const char* begin, const std::function<void()>& work) {
    const Outcome<> done = guarded([&] {
        database_->run(QString::fromLatin1(begin));
        work();
        database_->run(u"COMMIT"_s);
    });
    if (!done) {
        database_->rollBack();
    }
    return done;
}

Outcome<> Archive::copyRecordsTo(const QString& path) {
    return guarded([&] { database_->run(u"VACUUM INTO ?"_s, {path}); });
}

Outcome<> Archive::emptyJournal() {
    return guarded([&] { database_->run(u"PRAGMA wal_checkpoint(TRUNCATE)"_s); });
}

} // namespace arcuate
