#include "archive/Patients.h"

#include "archive/Rows.h"

namespace arcuate {
namespace {

/// The same ID, unless two issuers gave it to two names; or the same name and birth date. A few are enough to choose
/// from.
std::vector<Row> matchesOf(const ReadTransaction& records, std::int64_t patient) {
    // As one condition with OR, SQLite reads every patient.
    return records.rows(R"(
        WITH one AS NOT MATERIALIZED (SELECT * FROM patients WHERE id = ?)
        SELECT other.*, one.waits OR other.waits AS undecided
        FROM one CROSS JOIN patients other INDEXED BY patients_by_id
        WHERE other.id != one.id AND one.patient_id != '' AND other.patient_id = one.patient_id COLLATE NOCASE AND
            (one.issuer IN ('', other.issuer) OR other.issuer = '' OR one.patient_name = other.patient_name)
        UNION SELECT other.*, one.waits OR other.waits
        FROM one CROSS JOIN patients other INDEXED BY patients_by_name
        WHERE other.id != one.id AND one.patient_name != '' AND one.birth_date != '' AND
            other.birth_date = one.birth_date AND other.patient_name = one.patient_name COLLATE NOCASE
        LIMIT 12)",
                        {patient});
}

void touchCasesOf(WriteTransaction& records, std::int64_t patient) {
    records.execute("UPDATE cases SET touched = ? WHERE patient = ?", {records.tick(), patient});
}

void setWaiting(WriteTransaction& records, std::int64_t patient, bool waits) {
    records.execute("UPDATE patients SET waits = ? WHERE id = ?", {waits, patient});
}

/// Those who match this patient and no other have nothing left to wait for.
void release(WriteTransaction& records, std::int64_t patient) {
    for (const Row& match : matchesOf(records, patient)) {
        const std::int64_t other = match["id"].toLongLong();
        if (matchesOf(records, other).size() == 1) {
            setWaiting(records, other, false);
        }
        touchCasesOf(records, other);
    }
}

std::int64_t patientOf(const ReadTransaction& records, CaseId id) {
    return records.number("SELECT patient FROM cases WHERE id = ?", {id});
}

} // namespace

std::int64_t enrol(WriteTransaction& records, const Patient& patient) {
    if (const std::int64_t known = records.number(
            "SELECT id FROM patients WHERE patient_id = ? AND patient_name = ? AND birth_date = ? AND issuer = ?",
            {patient.id, patient.name, isoDate(patient.birthDate), patient.issuer})) {
        return known;
    }
    const std::int64_t added = records.insert(QStringLiteral("patients"), schema::toRow(patient));
    for (const Row& match : matchesOf(records, added)) {
        setWaiting(records, added, true);
        touchCasesOf(records, match["id"].toLongLong());
    }
    return added;
}

void dischargeIfCaseless(WriteTransaction& records, std::int64_t patient) {
    if (records.number("SELECT EXISTS (SELECT 1 FROM cases WHERE patient = ?)", {patient}) == 0) {
        release(records, patient);
        records.execute("DELETE FROM patients WHERE id = ?", {patient});
    }
}

std::vector<Patient> namesakesOf(const ReadTransaction& records, CaseId id) {
    std::vector<Patient> namesakes;
    for (const Row& match : matchesOf(records, patientOf(records, id))) {
        if (match["undecided"].toBool()) {
            namesakes.push_back(schema::readPatient(match));
        }
    }
    return namesakes;
}

void setApart(WriteTransaction& records, CaseId id, bool apart) {
    const std::int64_t patient = patientOf(records, id);
    release(records, patient);
    setWaiting(records, patient, !apart && !matchesOf(records, patient).empty());
    touchCasesOf(records, patient);
    records.log(Deed::Changed, Matter::Identity, id);
}

} // namespace arcuate
