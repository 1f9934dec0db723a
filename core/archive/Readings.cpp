#include "archive/Readings.h"

#include "archive/Cases.h"
#include "archive/Patients.h"
#include "archive/Recordings.h"
#include "archive/Rows.h"

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;
using schema::Cells;

std::int64_t revisionOf(const ReadTransaction& records, CaseId id) {
    return records.number(R"(SELECT max(revision) FROM (SELECT case_id, reader, revision FROM drafts UNION ALL
                                                        SELECT case_id, reader, revision FROM signatures)
                             WHERE case_id = ? AND reader = ?)",
                          {id, records.reader()});
}

bool hasSeenModel(const ReadTransaction& records, CaseId id) {
    return records.number(
               "SELECT 1 FROM images JOIN sightings ON image = hash WHERE case_id = ? AND reader = ? LIMIT 1",
               {id, records.reader()}) != 0;
}

bool waits(const ReadTransaction& records, CaseId id) {
    return records.number("SELECT waits FROM cases JOIN patients ON patients.id = patient WHERE cases.id = ?", {id}) !=
           0;
}

void checkFresh(const ReadTransaction& records, CaseId id, std::int64_t expected) {
    if (!hasImages(records, id)) {
        throw Refusal(fail(Fault::CaseGone));
    }
    if (revisionOf(records, id) != expected) {
        throw Refusal(fail(Fault::StaleDraft));
    }
}

Signature readSignature(const Row& row) {
    const Cells cells{row};
    Signature signature{.id = cells.number("id"),
                        .reader = cells.number("reader"),
                        .readerName = cells.text("reader_name"),
                        .at = cells.moment("signed_at"),
                        .addendumNumber = cells["addendum_number"].toInt(),
                        .edition = cells.number("edition"),
                        .study = {schema::thawed(cells.json("images"), schema::readImage)},
                        .reading = schema::readReading(cells.json("reading")),
                        .results = schema::thawed(cells.json("results"), schema::readResult),
                        .modelSeen = cells["model_seen"].toBool(),
                        .modelIncluded = cells["model_included"].toBool(),
                        .report = cells.text("report")};
    signature.reading.marks = schema::readAllMarks(cells.json("marks"));
    for (Image& image : signature.study.images) {
        image.attached = image.visit.date != signature.study.images.front().visit.date;
    }
    return signature;
}

void readDestinations(const ReadTransaction& records, Signature& signature) {
    for (const Row& row : records.rows("SELECT node_name, state, EXISTS (SELECT 1 FROM deliveries WHERE dispatch = id) "
                                       "AS arrived FROM outbox WHERE signature = ?",
                                       {signature.id})) {
        const Cells cells{row};
        signature.isQueued = signature.isQueued || cells.coded<Delivery>("state") != Delivery::Sent;
        if (cells["arrived"].toBool()) {
            signature.sentTo.push_back(cells.text("node_name"));
        }
    }
}

void readDraft(const ReadTransaction& records, CaseFile& file) {
    file.draft = file.startingPoint();
    for (const Row& row : records.rows("SELECT * FROM drafts WHERE case_id = ?", {file.id})) {
        const Cells cells{row};
        if (cells.number("reader") != file.reader) {
            ++file.othersDrafts;
            continue;
        }
        file.draft = {.reading = schema::readReading(cells.json("reading")),
                      .begun = true,
                      .basis = schema::readEyes(cells.json("images")),
                      .carried = schema::readReading(cells.json("carried"))};
    }
    file.draft.reading.marks.clear();
    for (const Image& image : file.study.images) {
        Marks& marks = file.draft.reading.marks[image.hash];
        for (const Row& row :
             records.rows("SELECT marks FROM marks WHERE image = ? AND reader = ?", {image.hash, file.reader})) {
            marks = schema::readMarks(Cells{row}.json("marks").object());
        }
    }
}

OtherVisit asOtherVisit(const CaseFile& file) {
    OtherVisit visit{.id = file.id, .study = file.study};
    const Signature* own = file.lastSignatureOf(file.reader);
    const Signature* last = own != nullptr || file.signatures.empty() ? own : &file.signatures.back();
    if (file.draft.begun && last == nullptr) {
        visit.reading = file.draft.reading;
    } else if (last != nullptr && stillHolds(last->study, file.study)) {
        visit.reading = last->reading;
    }
    return visit;
}

/// The history is another if the patient has been corrected since the draft was begun.
void carryForward(CaseFile& file) {
    if (file.lastSignatureOf(file.reader) == nullptr) {
        const Reading present = file.startingPoint().carried;
        file.draft.reading.replaceCarried(std::exchange(file.draft.carried, present), present);
    }
}

void readHistory(const ReadTransaction& records, CaseFile& file) {
    const Visit visit = file.study.visit();
    if (visit.patient.id.empty() || !visit.date) {
        return;
    }
    for (const QVariant& other :
         records.column(R"(SELECT id FROM cases WHERE patient = (SELECT patient FROM cases WHERE id = ?)
                                                   AND id != ? AND visit_date != '' ORDER BY visit_date)",
                        {file.id, file.id})) {
        CaseFile then = readReadings(records, other.toLongLong());
        if (then.draft.begun && then.study.visit().date < visit.date) {
            then.otherVisits = file.otherVisits;
            carryForward(then);
        }
        file.otherVisits.push_back(asOtherVisit(then));
    }
}

void dropDraft(WriteTransaction& records, CaseId id) {
    records.execute("DELETE FROM drafts WHERE case_id = ? AND reader = ?", {id, records.reader()});
}

void saveMarks(WriteTransaction& records, const std::map<std::string, Marks>& all) {
    for (const auto& [image, marks] : all) {
        records.execute("DELETE FROM marks WHERE image = ? AND reader = ?", {image, records.reader()});
        if (!marks.isEmpty()) {
            records.execute("INSERT INTO marks (image, reader, marks) SELECT hash, ?, ? FROM images WHERE hash = ?",
                            {records.reader(), schema::toText(marks), image});
        }
    }
}

} // namespace

CaseFile readReadings(const ReadTransaction& records, CaseId id) {
    CaseFile file{.id = id,
                  .touched = records.number("SELECT touched FROM cases WHERE id = ?", {id}),
                  .edition = records.number("SELECT edition FROM cases WHERE id = ?", {id}),
                  .study = readCase(records, id),
                  .waits = waits(records, id),
                  .reader = records.reader(),
                  .revision = revisionOf(records, id),
                  .modelSeen = hasSeenModel(records, id)};
    std::ranges::transform(records.rows("SELECT * FROM signatures WHERE case_id = ? ORDER BY id", {id}),
                           std::back_inserter(file.signatures), readSignature);
    for (Signature& signature : file.signatures) {
        readDestinations(records, signature);
    }
    for (const Row& row : records.rows("SELECT * FROM blind_readings WHERE case_id = ? ORDER BY id", {id})) {
        const Cells cells{row};
        file.blindReadings.push_back({.reader = cells.number("reader"),
                                      .study = schema::readEyes(cells.json("images")),
                                      .reading = schema::readReading(cells.json("reading"))});
    }
    readDraft(records, file);
    return file;
}

CaseFile readCaseFile(const ReadTransaction& records, CaseId id) {
    CaseFile file = readReadings(records, id);
    file.namesakes = namesakesOf(records, id);
    file.gaze = gazeOfCase(records, file.study);
    readHistory(records, file);
    carryForward(file);
    return file;
}

std::int64_t saveDraft(WriteTransaction& records, const DraftWrite& write, std::int64_t expected) {
    checkFresh(records, write.id, expected);
    const QString images = schema::toText(write.study);
    dropDraft(records, write.id);
    if (write.draft.begun) {
        records.execute(
            "INSERT INTO drafts (case_id, reader, revision, images, reading, carried) VALUES (?, ?, ?, ?, ?, ?)",
            {write.id, records.reader(), records.tick(),
             write.draft.basis.images.empty() ? images : schema::toText(write.draft.basis),
             schema::toText(write.draft.reading), schema::toText(write.draft.carried)});
    }
    saveMarks(records, write.draft.reading.marks);
    if (write.blind && !hasSeenModel(records, write.id)) {
        records.execute(R"(INSERT INTO blind_readings (case_id, reader, images, reading) SELECT ?, ?, ?, ?
                           WHERE NOT EXISTS (SELECT 1 FROM blind_readings WHERE case_id = ? AND reader = ?))",
                        {write.id, records.reader(), images, schema::toText(*write.blind), write.id, records.reader()});
    }
    records.log(Deed::Changed, Matter::Assessment, write.id);
    touch(records, write.id);
    return revisionOf(records, write.id);
}

std::int64_t addSignature(WriteTransaction& records, CaseId id, const Signature& signature, std::int64_t expected) {
    checkFresh(records, id, expected);
    if (records.number("SELECT edition FROM cases WHERE id = ?", {id}) != signature.edition) {
        throw Refusal(fail(Fault::StaleCorrection));
    }
    if (waits(records, id)) {
        throw Refusal(fail(Fault::IdentityWaits));
    }
    records.execute(
        R"(INSERT INTO signatures (case_id, reader, edition, revision, reader_name, signed_at, addendum_number,
                                               model_seen, model_included, report, images, reading, marks, results)
                       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
        {id, records.reader(), signature.edition, records.tick(), signature.readerName,
         signature.at.time_since_epoch().count(), signature.addendumNumber, signature.modelSeen,
         signature.modelIncluded, signature.report, schema::frozen(signature.study.images),
         schema::toText(signature.reading), schema::toText(signature.reading.marks),
         schema::frozen(signature.results)});
    dropDraft(records, id);
    records.log(Deed::Signed, Matter::Report, id, signature.report);
    touch(records, id);
    return records.tick();
}

void noteSightings(WriteTransaction& records, const std::vector<CaseId>& ids) {
    for (const CaseId id : ids) {
        if (!records
                 .column("INSERT OR IGNORE INTO sightings (image, reader) SELECT hash, ? FROM images WHERE case_id = ? "
                         "RETURNING 1",
                         {records.reader(), id})
                 .isEmpty()) {
            records.log(Deed::Viewed, Matter::ModelOutput, id);
            touch(records, id);
        }
    }
}

std::vector<CaseId> casesReadBlind(const ReadTransaction& records) {
    std::vector<CaseId> ids;
    records.scan("SELECT DISTINCT case_id FROM blind_readings ORDER BY case_id", {},
                 [&](const ReadTransaction::Cell& cell) { ids.push_back(cell(0).toLongLong()); });
    return ids;
}

} // namespace arcuate
