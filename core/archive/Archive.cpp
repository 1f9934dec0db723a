#include "archive/Archive.h"

#include "archive/Schema.h"
#include "clinical/Codes.h"

#include <QDir>

#include <mutex>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

template <typename Work>
auto guarded(Work work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::runtime_error& error) {
        return fail(Fault::ArchiveFailed, error.what());
    }
}

/// SQLite gives its journal the permissions of the database, so the file must be private from its first byte.
Outcome<> createPrivately(const QString& folder, const QString& path) {
    if (QFileInfo::exists(path)) {
        return {};
    }
    if (QFileInfo(folder).isDir() && !QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
        return fail(Fault::ArchiveFolderInUse, folder.toStdString());
    }
    return makePrivateFolder(folder).and_then([&]() -> Outcome<> {
        QFile file(path);
        if (!file.open(QIODevice::Append, QFile::ReadOwner | QFile::WriteOwner)) {
            return fail(Fault::FileUnwritable, path.toStdString(), file.errorString().toStdString());
        }
        return {};
    });
}

int storedVersion(Database& database) {
    QSqlQuery query = database.run(u"PRAGMA user_version"_s);
    return nextRow(query) ? query.value(0).toInt() : 0;
}

Outcome<> bringUpToDate(Database& database) {
    const int found = storedVersion(database);
    if (found > schema::version) {
        return fail(Fault::ArchiveTooNew);
    }
    database.run(u"PRAGMA synchronous = FULL"_s);
    database.run(u"PRAGMA foreign_keys = ON"_s);
    if (found < schema::version) {
        database.run(u"PRAGMA journal_mode = WAL"_s);
        WriteTransaction transaction(database);
        // Another process may have been quicker.
        schema::upgrade(database, std::max(0, storedVersion(database)));
        transaction.commit();
    }
    return {};
}

std::vector<Image> selectImages(Database& database, const QString& condition, const QVariantList& values = {}) {
    QSqlQuery query = database.run(u"SELECT * FROM images WHERE %1 ORDER BY arrival"_s.arg(condition), values);
    std::vector<Image> images;
    while (nextRow(query)) {
        images.push_back(schema::readImage(query));
    }
    return images;
}

std::optional<Image> findImage(Database& database, const std::string& hash) {
    const std::vector<Image> found = selectImages(database, u"hash = ?"_s, {QString::fromStdString(hash)});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<Gaze> selectGaze(Database& database, const QString& condition, const QVariantList& values) {
    QSqlQuery query =
        database.run(u"SELECT * FROM gaze WHERE removed_at IS NULL AND %1 ORDER BY id"_s.arg(condition), values);
    std::vector<Gaze> recordings;
    while (nextRow(query)) {
        recordings.push_back(schema::readGaze(query));
    }
    return recordings;
}

void hideGaze(Database& database, const QString& condition, const QVariantList& values) {
    database.run(u"UPDATE gaze SET removed_at = CURRENT_TIMESTAMP WHERE removed_at IS NULL AND "_s + condition, values);
}

void logChanges(Database& database, const QVariantMap& before, const QVariantMap& after) {
    for (const auto& [field, value] : after.asKeyValueRange()) {
        if (value != before[field]) {
            database.insert(
                u"corrections"_s,
                {{"image", after["hash"]}, {"field", field}, {"old_value", before[field]}, {"new_value", value}});
        }
    }
}

} // namespace

Archive::Archive(std::unique_ptr<Database> database) : database_(std::move(database)) {}
Archive::Archive(Archive&&) noexcept = default;
Archive& Archive::operator=(Archive&&) noexcept = default;
Archive::~Archive() = default;

Outcome<Archive> Archive::open(const QString& folder) {
    // Switching a new file to WAL does not wait for other connections, so this process's threads take turns.
    static std::mutex turn;
    const std::scoped_lock lock(turn);
    const QString path = QDir(folder).absoluteFilePath(u"archive.sqlite"_s);
    auto database = std::make_unique<Database>(path);
    return createPrivately(folder, path)
        .and_then([&] { return guarded([&] { return bringUpToDate(*database); }); })
        .transform([&] { return Archive(std::move(database)); });
}

Outcome<std::vector<Archive::Admission>> Archive::add(std::span<const Image> images) {
    return guarded([&]() -> Outcome<std::vector<Admission>> {
        WriteTransaction transaction(*database_);
        std::vector<Admission> admissions;
        for (const Image& image : images) {
            const auto stored = findImage(*database_, image.hash);
            if (!stored) {
                database_->insert(u"images"_s, schema::toRow(image));
            }
            admissions.push_back({.image = stored.value_or(image), .duplicate = stored.has_value()});
        }
        transaction.commit();
        return admissions;
    });
}

Outcome<std::vector<Case>> Archive::cases() {
    return guarded([&]() -> Outcome<std::vector<Case>> {
        std::vector<Image> images = selectImages(*database_, u"TRUE"_s);
        std::vector<Case> cases;
        for (const std::vector<std::size_t>& indices : groupIntoCases(images)) {
            Case& study = cases.emplace_back();
            for (const std::size_t index : indices) {
                study.images.push_back(std::move(images[index]));
            }
        }
        return cases;
    });
}

Outcome<std::vector<Image>> Archive::imagesInBundle(const std::string& bundle) {
    return guarded([&]() -> Outcome<std::vector<Image>> {
        return selectImages(*database_, u"bundle = ?"_s, {QString::fromStdString(bundle)});
    });
}

Outcome<> Archive::correct(std::span<const Correction> corrections) {
    return guarded([&]() -> Outcome<> {
        WriteTransaction transaction(*database_);
        for (const auto& [before, after] : corrections) {
            if (findImage(*database_, after.hash) != before) {
                return fail(Fault::StaleCorrection);
            }
            const QVariantMap row = schema::toRow(after);
            logChanges(*database_, schema::toRow(before), row);
            database_->update(u"images"_s, u"hash"_s, row);
        }
        transaction.commit();
        return {};
    });
}

Outcome<> Archive::addResults(std::span<const Result> results) {
    return guarded([&]() -> Outcome<> {
        WriteTransaction transaction(*database_);
        for (const Result& result : results) {
            database_->insert(u"results"_s, schema::toRow(result));
        }
        transaction.commit();
        return {};
    });
}

Outcome<std::vector<Result>> Archive::latestResults(const Case& study) {
    return guarded([&]() -> Outcome<std::vector<Result>> {
        std::vector<Result> results;
        for (const Image& image : study.images) {
            QSqlQuery query = database_->run(u"SELECT * FROM results WHERE image = ? ORDER BY id DESC LIMIT 1"_s,
                                             {QString::fromStdString(image.hash)});
            if (nextRow(query)) {
                results.push_back(schema::readResult(query));
            }
        }
        return results;
    });
}

Outcome<> Archive::addGaze(std::span<const Gaze> recordings) {
    return guarded([&]() -> Outcome<> {
        WriteTransaction transaction(*database_);
        for (const Gaze& gaze : recordings) {
            const QVariantMap row = schema::toRow(gaze);
            hideGaze(*database_, u"image = ? AND frame = ? AND origin_digest = ? AND origin_digest != ''"_s,
                     {row["image"], row["frame"], row["origin_digest"]});
            database_->insert(u"gaze"_s, row);
        }
        transaction.commit();
        return {};
    });
}

Outcome<> Archive::removeGaze(std::int64_t id) {
    return guarded([&]() -> Outcome<> {
        hideGaze(*database_, u"id = ?"_s, {static_cast<qint64>(id)});
        return {};
    });
}

Outcome<std::vector<Gaze>> Archive::gazeOn(const Case& study) {
    return guarded([&]() -> Outcome<std::vector<Gaze>> {
        std::vector<Gaze> recordings;
        for (const Image& image : study.images) {
            std::ranges::move(selectGaze(*database_, u"image = ?"_s, {QString::fromStdString(image.hash)}),
                              std::back_inserter(recordings));
        }
        return recordings;
    });
}

Outcome<std::vector<Gaze>> Archive::referencesFor(const std::string& image, const Sheet& sheet) {
    return guarded([&]() -> Outcome<std::vector<Gaze>> {
        // A reference lapses if its own report's eye has since been corrected.
        const QString eye = QString::fromStdString(code(sheet.eye));
        std::vector<Gaze> references =
            selectGaze(*database_,
                       u"reference ->> 'layout' = ? AND reference ->> 'eye' = ? AND image != ? AND "
                       "(SELECT eye FROM images WHERE hash = image) IN (?, 'unknown')"_s,
                       {QString::fromStdString(sheet.layout), eye, QString::fromStdString(image), eye});
        for (Gaze& gaze : references) {
            gaze.scanpath = carried(gaze.scanpath, gaze.reference.value_or(sheet).region, sheet.region);
        }
        std::erase_if(references, [](const Gaze& gaze) { return gaze.scanpath.empty(); });
        return references;
    });
}

} // namespace arcuate
