#include "archive/Images.h"

#include "archive/Cases.h"
#include "archive/Rows.h"

#include <set>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

std::vector<Image> selectImages(const ReadTransaction& records, const QString& condition, Bindings values) {
    return records.rows(u"SELECT * FROM images WHERE %1 ORDER BY arrival"_s.arg(condition), values) |
           std::views::transform(schema::readImage) | std::ranges::to<std::vector>();
}

std::optional<Image> findImage(const ReadTransaction& records, const std::string& hash) {
    const std::vector<Image> found = selectImages(records, u"hash = ?"_s, {hash});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

void keepChanges(WriteTransaction& records, const Row& before, const Row& after) {
    for (const auto& [field, value] : after.asKeyValueRange()) {
        if (value != before[field]) {
            records.insert(
                u"corrections"_s,
                {{"image", after["hash"]}, {"field", field}, {"old_value", before[field]}, {"new_value", value}});
        }
    }
}

void deleteImage(WriteTransaction& records, CaseId id, const std::string& hash) {
    if (records.number("SELECT 1 FROM signatures, json_each(images) WHERE value ->> 'hash' = ? AND case_id IN "
                       "(SELECT id FROM cases WHERE id = ? OR patient = (SELECT patient FROM cases WHERE id = ?))",
                       {hash, id, id}) != 0) {
        throw Refusal(fail(Fault::ImageIsSigned));
    }
    for (const QVariant& host : records.column("SELECT case_id FROM attachments WHERE image = ?", {hash})) {
        setAttached(records, host.toLongLong(), hash, false);
    }
    for (const QString& table : {u"corrections"_s, u"results"_s, u"gaze"_s, u"marks"_s, u"sightings"_s}) {
        records.execute(u"DELETE FROM %1 WHERE image = ?"_s.arg(table), {hash});
    }
    records.execute("DELETE FROM images WHERE hash = ?", {hash});
    records.execute("INSERT OR IGNORE INTO purges VALUES (?)", {hash});
    records.log(Deed::Deleted, Matter::OneImage, id, hash);
}

void deleteReadings(WriteTransaction& records, CaseId id) {
    records.execute("INSERT OR IGNORE INTO purges SELECT report FROM signatures WHERE case_id = ?", {id});
    for (const QString& table : {u"drafts"_s, u"signatures"_s, u"blind_readings"_s}) {
        records.execute(u"DELETE FROM %1 WHERE case_id = ?"_s.arg(table), {id});
    }
    records.log(Deed::Deleted, Matter::WholeCase, id);
}

} // namespace

std::vector<Admission> addImages(WriteTransaction& records, std::span<const Image> images) {
    std::vector<Admission> admissions;
    for (const Image& image : images) {
        const auto stored = findImage(records, image.hash);
        if (!stored) {
            records.insert(u"images"_s, schema::toRow(image));
        }
        admissions.push_back({.image = stored.value_or(image), .duplicate = stored.has_value()});
    }
    fileLooseImages(records);
    for (auto& [image, duplicate, id] : admissions) {
        id = caseOfImage(records, image.hash);
        if (!duplicate) {
            records.log(Deed::Imported, Matter::OneImage, id, image.hash);
        }
    }
    return admissions;
}

std::vector<Image> imagesInBundle(const ReadTransaction& records, const std::string& bundle) {
    return selectImages(records, u"bundle = ?"_s, {bundle});
}

std::vector<Image> imagesWithUid(const ReadTransaction& records, const std::string& uid) {
    return selectImages(records, u"uid = ?"_s, {uid});
}

void correctImages(WriteTransaction& records, std::span<const Correction> corrections) {
    std::set<CaseId> sources;
    for (const auto& [before, after] : corrections) {
        if (findImage(records, after.hash) != before) {
            throw Refusal(fail(Fault::StaleCorrection));
        }
        const Row row = schema::toRow(after);
        keepChanges(records, schema::toRow(before), row);
        records.update(u"images"_s, u"hash"_s, row);
        const CaseId source = caseOfImage(records, after.hash);
        records.log(Deed::Changed, Matter::Details, source, after.hash);
        sources.insert(source);
    }
    for (const CaseId source : sources) {
        refile(records, source);
    }
}

std::vector<Correction> correctionsToMerge(const ReadTransaction& records, const Patient& from, const Patient& into) {
    std::vector<Correction> corrections;
    for (const Image& image :
         selectImages(records, uR"(case_id IN (SELECT cases.id FROM patients JOIN cases ON patient = patients.id
             WHERE patient_id = ? AND patient_name = ? AND birth_date = ? AND issuer = ?))"_s,
                      {from.id, from.name, isoDate(from.birthDate), from.issuer})) {
        Visit& visit = corrections.emplace_back(image, image).after.visit;
        visit.patient = into;
        if (visit.date && into.birthDate) {
            visit.age = ageOn(*visit.date, *into.birthDate);
        }
    }
    return corrections;
}

void deleteImages(WriteTransaction& records, const CaseFile& file, const std::vector<std::string>& hashes) {
    if (records.number("SELECT edition FROM cases WHERE id = ?", {file.id}) != file.edition ||
        records.number("SELECT count(*) FROM signatures WHERE case_id = ?", {file.id}) != std::ssize(file.signatures)) {
        throw Refusal(fail(Fault::StaleCorrection));
    }
    const std::vector<Image> own = selectImages(records, u"case_id = ?"_s, {file.id});
    const auto isDoomed = [&](const Image& image) { return std::ranges::contains(hashes, image.hash); };
    if (std::ranges::all_of(own, isDoomed)) {
        deleteReadings(records, file.id);
    }
    for (const Image& image : own | std::views::filter(isDoomed)) {
        deleteImage(records, file.id, image.hash);
    }
    refile(records, file.id);
}

bool discardFile(WriteTransaction& records, const std::string& hash) {
    const bool wanted = records.number("SELECT EXISTS (SELECT 1 FROM images WHERE hash = ?) OR "
                                       "EXISTS (SELECT 1 FROM signatures WHERE report = ?) OR "
                                       "EXISTS (SELECT 1 FROM settings WHERE instr(value, ?))",
                                       {hash, hash, hash}) != 0;
    const QString path = records.originals().pathOf(hash);
    return wanted || QFile::remove(path) || !QFile::exists(path);
}

bool purgeFiles(WriteTransaction& records) {
    const QVariantList hashes = records.column("SELECT hash FROM purges");
    for (const QVariant& hash : hashes) {
        if (discardFile(records, hash.toString().toStdString())) {
            records.execute("DELETE FROM purges WHERE hash = ?", {hash});
        }
    }
    return !hashes.isEmpty();
}

bool wasHandled(const ReadTransaction& records, const std::string& digest) {
    return records.number("SELECT 1 FROM handled WHERE digest = ?", {digest}) != 0;
}

void noteHandled(WriteTransaction& records, const std::vector<std::string>& digests) {
    for (const std::string& digest : digests) {
        records.execute("INSERT OR IGNORE INTO handled VALUES (?)", {digest});
    }
}

} // namespace arcuate
