#include "archive/Cases.h"

#include "archive/Patients.h"
#include "archive/Rows.h"
#include "files/Files.h"

#include <QDataStream>

#include <QBuffer>
#include <set>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;
using schema::Cells;

std::vector<Image> ownImages(const ReadTransaction& records, CaseId id) {
    return records.rows("SELECT * FROM images WHERE case_id = ? ORDER BY arrival", {id}) |
           std::views::transform(schema::readImage) | std::ranges::to<std::vector>();
}

std::string keyOf(const Image& image) {
    return contentHash(caseKey(image));
}

void name(WriteTransaction& records, CaseId id, const Image& image) {
    records.execute("UPDATE cases SET key = ?, patient = ?, visit_date = ? WHERE id = ?",
                    {keyOf(image), enrol(records, image.visit.patient), isoDate(image.visit.date), id});
}

CaseId file(WriteTransaction& records, const Image& image) {
    CaseId id = caseFor(records, image);
    if (id == 0) {
        id = records.insert(u"cases"_s, {{"touched", 0}});
        name(records, id, image);
    }
    records.execute("UPDATE images SET case_id = ? WHERE hash = ?", {id, image.hash});
    return id;
}

/// A new edition: what was signed or analysed is out of date. A case with no images keeps only its number.
void renew(WriteTransaction& records, CaseId id, bool isNewEdition = true) {
    records.execute(
        R"(UPDATE cases SET edition = iif(?, ?, edition), analysed_by = '', votes = NULL, (images, file_name) =
                           (SELECT count(*), coalesce((SELECT file_name FROM images WHERE case_id = cases.id
                                                       ORDER BY arrival LIMIT 1), '')
                            FROM images WHERE case_id = cases.id)
                       WHERE id = ?)",
        {isNewEdition, records.tick(), id});
    touch(records, id);
    records.execute("UPDATE cases SET key = NULL, patient = NULL, visit_date = '' WHERE id = ? AND images = 0", {id});
}

/// A reading goes with its images once none of them is left in its case.
void followImages(WriteTransaction& records, const QString& table, CaseId id) {
    for (const Row& row : records.rows(u"SELECT id, reader, images FROM %1 WHERE case_id = ?"_s.arg(table), {id})) {
        const QVariantList homes = records.column(
            "SELECT case_id FROM json_each(?) JOIN images ON hash = value ->> 'hash' ORDER BY json_each.key",
            {row["images"]});
        if (homes.isEmpty() || homes.contains(static_cast<qlonglong>(id))) {
            continue;
        }
        if (table == u"drafts" && records.number("SELECT 1 FROM drafts WHERE case_id = ? AND reader = ?",
                                                 {homes.first(), row["reader"]}) != 0) {
            throw Refusal(fail(Fault::TwoDrafts));
        }
        records.execute(u"UPDATE %1 SET case_id = ? WHERE id = ?"_s.arg(table), {homes.first(), row["id"]});
    }
}

/// An attachment lasts only while it is of the same patient, and of another case.
void dropStrayAttachments(WriteTransaction& records) {
    for (const QVariant& id : records.column(R"(DELETE FROM attachments WHERE NOT EXISTS
            (SELECT 1 FROM images JOIN cases home ON home.id = images.case_id JOIN cases host ON host.id = attachments.case_id
             WHERE hash = attachments.image AND home.patient = host.patient AND home.id != host.id)
            RETURNING case_id)")) {
        renew(records, id.toLongLong());
    }
}

std::optional<Delivery> mostUrgent(const QString& states) {
    std::optional<Delivery> urgent;
    for (const QString& state : states.split(u',', Qt::SkipEmptyParts)) {
        urgent = std::min(urgent.value_or(Delivery::Sent), schema::decoded<Delivery>(state));
    }
    return urgent;
}

QByteArray packVotes(const Case& study, const std::vector<Result>& results) {
    QByteArray packed;
    QDataStream stream(&packed, QIODevice::WriteOnly);
    for (std::size_t index = 0; index < results.size(); ++index) {
        const Image& image = study.images[index];
        const bool stands = !isOneEye(image.eye) || standingPhotograph(study, results, image.eye) == index;
        if (const Result& result = results[index]; image.kind == ImageKind::Fundus && stands && !result.withheld) {
            stream << result.prevalence << QList<double>(result.votes.begin(), result.votes.end());
        }
    }
    return packed;
}

/// Reads what `packVotes` wrote. A stream of its own for each case would take longer than the rest of a worklist.
class ScoreReader {
public:
    explicit ScoreReader(std::optional<double> prevalence) : prevalence_(prevalence) {
        buffer_.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    }

    std::optional<double> highestOf(const QByteArray& packed) {
        buffer_.buffer() = packed;
        buffer_.reset();
        stream_.resetStatus();
        std::optional<double> highest;
        while (!stream_.atEnd() && stream_.status() == QDataStream::Ok) {
            double own = 0;
            stream_ >> own >> votes_;
            const Votes plain(votes_.cbegin(), votes_.cend());
            highest = std::max(highest, prevalence_ ? meanOf(shifted(plain, own, *prevalence_)) : meanOf(plain));
        }
        return highest;
    }

private:
    std::optional<double> prevalence_;
    QBuffer buffer_;
    QDataStream stream_{&buffer_};
    QList<double> votes_;
};

} // namespace

Case readCase(const ReadTransaction& records, CaseId id) {
    Case study{.images = ownImages(records, id)};
    if (study.images.empty()) {
        throw Refusal(fail(Fault::CaseGone));
    }
    for (const Row& row : records.rows("SELECT images.* FROM attachments JOIN images ON hash = image WHERE "
                                       "attachments.case_id = ? ORDER BY arrival",
                                       {id})) {
        study.images.push_back(schema::readImage(row));
        study.images.back().attached = true;
    }
    return study;
}

bool hasImages(const ReadTransaction& records, CaseId id) {
    return records.number("SELECT images FROM cases WHERE id = ?", {id}) > 0;
}

CaseId caseOfImage(const ReadTransaction& records, const std::string& hash) {
    return records.number("SELECT case_id FROM images WHERE hash = ?", {hash});
}

CaseId caseFor(const ReadTransaction& records, const Image& image) {
    return records.number("SELECT id FROM cases WHERE key = ?", {keyOf(image)});
}

std::map<std::string, CaseId> reportsBehind(const ReadTransaction& records, const Image& image) {
    std::map<std::string, CaseId> reports;
    for (const Row& row : records.rows(R"(SELECT report, case_id FROM signatures WHERE case_id = ? UNION ALL
        SELECT report, case_id FROM deliveries JOIN outbox ON outbox.id = dispatch
        JOIN signatures ON signatures.id = signature WHERE uid = ?)",
                                       {caseFor(records, image), image.uid})) {
        reports[Cells{row}.text("report")] = Cells{row}.number("case_id");
    }
    return reports;
}

std::vector<CaseSummary> summariseCases(const ReadTransaction& records, std::int64_t since,
                                        std::optional<double> prevalence) {
    std::vector<CaseSummary> summaries;
    summaries.reserve(since == 0 ? records.number("SELECT max(id) FROM cases") : 0);
    ScoreReader scores(prevalence);
    const auto take = [&](const ReadTransaction::Cell& cell) {
        const auto text = [&](int column) { return cell(column).toByteArray().toStdString(); };
        // Null if nobody has signed, and -1 if only others have.
        const QVariant edition = cell(11);
        const Standing standing{.waits = cell(9).toBool(),
                                .drafted = cell(10).toBool(),
                                .signedEdition = edition.isNull() || edition.toLongLong() < 0
                                                     ? std::nullopt
                                                     : std::optional(edition.toLongLong()),
                                .signedByAnyone = !edition.isNull()};
        summaries.push_back(
            {.id = cell(0).toLongLong(),
             .touched = cell(1).toLongLong(),
             .patient = {.issuer = text(2), .id = text(3), .name = text(4), .birthDate = parseDate(text(5))},
             .date = parseDate(text(6)),
             .fileName = text(7),
             .images = cell(8).toInt(),
             .state = standing.state(cell(12).toLongLong()),
             .delivery = mostUrgent(cell(15).toString()),
             .awaitsAnalysis = cell(13).toBool(),
             .score = scores.highestOf(cell(14).toByteArray())});
    };
    // For all of them, the table's own order is much faster than the index's. Text as a blob stays in UTF-8.
    records.scan(uR"(
        SELECT cases.id, touched, CAST(issuer AS BLOB), CAST(patient_id AS BLOB), CAST(patient_name AS BLOB),
            CAST(birth_date AS BLOB), CAST(visit_date AS BLOB), CAST(file_name AS BLOB), images, waits,
            cases.id IN (SELECT case_id FROM drafts WHERE ? IN (0, reader)),
            (SELECT max(iif(? IN (0, reader), edition, -1)) FROM signatures WHERE case_id = cases.id),
            edition, analysed_by = '', votes, deliveries
        FROM cases %1 LEFT JOIN patients ON patients.id = patient WHERE touched > ? ORDER BY cases.id)"_s.arg(
                     since == 0 ? u"NOT INDEXED"_s : u"INDEXED BY cases_by_touch"_s),
                 {records.reader(), records.reader(), since}, take);
    return summaries;
}

void fileLooseImages(WriteTransaction& records) {
    std::map<CaseId, bool> changed;
    for (const Row& row : records.rows("SELECT * FROM images WHERE case_id IS NULL ORDER BY arrival")) {
        const Image image = schema::readImage(row);
        // A colleague's report changes nothing that was signed.
        changed[file(records, image)] |= !image.ownExport;
    }
    for (const auto& [id, isNewEdition] : changed) {
        renew(records, id, isNewEdition);
    }
}

void refile(WriteTransaction& records, CaseId id) {
    const std::vector<Image> images = ownImages(records, id);
    const std::int64_t formerPatient = records.number("SELECT patient FROM cases WHERE id = ?", {id});
    touch(records, id);
    if (groupIntoCases(images).size() == 1 && caseFor(records, images.front()) == 0) {
        name(records, id, images.front());
    }
    std::set<CaseId> changed{id};
    for (const Image& image : images) {
        changed.insert(file(records, image));
    }
    for (const QString& table : {u"drafts"_s, u"signatures"_s, u"blind_readings"_s}) {
        followImages(records, table, id);
    }
    for (const QVariant& host : records.column(
             "SELECT attachments.case_id FROM attachments JOIN images ON hash = image WHERE images.case_id = ?",
             {id})) {
        changed.insert(host.toLongLong());
    }
    for (const CaseId each : changed) {
        renew(records, each);
    }
    dropStrayAttachments(records);
    dischargeIfCaseless(records, formerPatient);
}

void touch(WriteTransaction& records, CaseId id) {
    // Kept with the case, since the worklist would take too long to gather it.
    records.execute(R"(UPDATE cases SET deliveries =
        (SELECT group_concat(state) FROM signatures one JOIN outbox ON signature = one.id WHERE case_id = cases.id AND
            (state != 'sent' OR one.id = (SELECT max(id) FROM signatures WHERE case_id = one.case_id)))
        WHERE id = ?)",
                    {id});
    records.execute(R"(UPDATE cases SET touched = ? WHERE id = ? OR patient =
                           (SELECT patient FROM cases JOIN patients ON patients.id = patient
                            WHERE cases.id = ? AND patient_id != ''))",
                    {records.tick(), id, id});
}

void setAttached(WriteTransaction& records, CaseId id, const std::string& hash, bool attached) {
    records.execute(attached ? "INSERT OR IGNORE INTO attachments (case_id, image) VALUES (?, ?)"
                             : "DELETE FROM attachments WHERE case_id = ? AND image = ?",
                    {id, hash});
    records.log(Deed::Changed, Matter::Attachment, id, hash);
    renew(records, id);
    dropStrayAttachments(records);
}

void noteAnalysis(WriteTransaction& records, const CaseFile& file, const std::string& models,
                  const std::vector<Result>& results) {
    records.execute(R"(UPDATE cases SET analysed_by = ?, votes = ?, touched = ? WHERE id = ? AND edition = ?
                       AND (analysed_by = '' OR NOT EXISTS (SELECT 1 FROM signatures WHERE case_id = cases.id)))",
                    {models, QVariant(packVotes(file.study, results)), records.tick(), file.id, file.edition});
}

bool isAnalysed(const ReadTransaction& records, CaseId id) {
    return !isAnalysedBy(records, id, {});
}

bool isAnalysedBy(const ReadTransaction& records, CaseId id, const std::string& models) {
    return records.number("SELECT analysed_by = ? FROM cases WHERE id = ?", {models, id}) != 0;
}

void forgetOtherAnalyses(WriteTransaction& records, const std::string& models) {
    records.execute(R"(UPDATE cases SET analysed_by = '', votes = NULL, touched = ? WHERE analysed_by NOT IN ('', ?)
                       AND NOT EXISTS (SELECT 1 FROM signatures WHERE case_id = cases.id))",
                    {records.tick(), models});
}

} // namespace arcuate
