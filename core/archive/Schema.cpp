#include "archive/Schema.h"

#include <array>
#include <ranges>

namespace arcuate::schema {
namespace {

using namespace Qt::StringLiterals;

constexpr std::array imagesAndResults{
    R"(CREATE TABLE images (
        arrival INTEGER PRIMARY KEY,
        hash TEXT NOT NULL UNIQUE,
        bundle TEXT NOT NULL,
        file_name TEXT NOT NULL,
        kind TEXT NOT NULL,
        issuer TEXT NOT NULL,
        patient_id TEXT NOT NULL,
        patient_name TEXT NOT NULL,
        birth_date TEXT NOT NULL,
        visit_date TEXT NOT NULL,
        age INTEGER,
        sex TEXT NOT NULL,
        eye TEXT NOT NULL,
        eye_source TEXT NOT NULL,
        title TEXT NOT NULL,
        width INTEGER NOT NULL,
        height INTEGER NOT NULL,
        frames INTEGER NOT NULL,
        pixel_aspect REAL NOT NULL,
        simulated INTEGER NOT NULL,
        chosen INTEGER NOT NULL,
        imported_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP) STRICT)",
    "CREATE INDEX images_by_bundle ON images (bundle)",
    R"(CREATE TABLE corrections (
        id INTEGER PRIMARY KEY,
        image TEXT NOT NULL REFERENCES images (hash),
        field TEXT NOT NULL,
        old_value ANY,
        new_value ANY,
        made_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP) STRICT)",
    R"(CREATE TABLE results (
        id INTEGER PRIMARY KEY,
        image TEXT NOT NULL REFERENCES images (hash),
        fellow TEXT NOT NULL,
        age INTEGER,
        sex TEXT NOT NULL,
        model TEXT NOT NULL,
        prevalence REAL NOT NULL,
        withheld TEXT,
        clarity REAL NOT NULL,
        apparent_eye TEXT NOT NULL,
        disc TEXT NOT NULL,
        votes TEXT NOT NULL,
        without_fellow TEXT NOT NULL,
        without_age_and_sex TEXT NOT NULL,
        attention TEXT NOT NULL,
        made_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP) STRICT)",
    "CREATE INDEX results_by_image ON results (image)",
};

constexpr std::array reportsAndGaze{
    "ALTER TABLE results ADD COLUMN sheet TEXT NOT NULL DEFAULT '{}'",
    "ALTER TABLE results ADD COLUMN starter_checks INTEGER",
    "UPDATE results SET withheld = 'other-layout' WHERE withheld = 'report'",
    R"(CREATE TABLE gaze (
        id INTEGER PRIMARY KEY,
        image TEXT NOT NULL REFERENCES images (hash),
        frame INTEGER NOT NULL,
        reader TEXT NOT NULL,
        expertise TEXT NOT NULL,
        source TEXT NOT NULL,
        reference TEXT NOT NULL,
        scanpath TEXT NOT NULL,
        origin TEXT NOT NULL,
        origin_digest TEXT NOT NULL,
        made_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        removed_at TEXT) STRICT)",
    "CREATE INDEX gaze_by_image ON gaze (image)",
    "CREATE INDEX gaze_by_layout ON gaze (reference ->> 'layout')",
};

constexpr std::array casesAndReadings{
    "ALTER TABLE images ADD COLUMN device TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE images ADD COLUMN width_mm REAL",
    "CREATE TABLE clock (tick INTEGER NOT NULL) STRICT",
    "INSERT INTO clock VALUES (0)",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT",
    R"(CREATE TABLE patients (
        id INTEGER PRIMARY KEY,
        issuer TEXT NOT NULL,
        patient_id TEXT NOT NULL,
        patient_name TEXT NOT NULL,
        birth_date TEXT NOT NULL,
        waits INTEGER NOT NULL DEFAULT 0,
        UNIQUE (patient_id, patient_name, birth_date, issuer)) STRICT)",
    "CREATE INDEX patients_by_id ON patients (patient_id COLLATE NOCASE)",
    "CREATE INDEX patients_by_name ON patients (patient_name COLLATE NOCASE, birth_date)",
    R"(CREATE TABLE cases (
        id INTEGER PRIMARY KEY,
        key TEXT UNIQUE,
        patient INTEGER REFERENCES patients,
        visit_date TEXT NOT NULL DEFAULT '',
        file_name TEXT NOT NULL DEFAULT '',
        images INTEGER NOT NULL DEFAULT 0,
        edition INTEGER NOT NULL DEFAULT 0,
        touched INTEGER NOT NULL,
        analysed_by TEXT NOT NULL DEFAULT '',
        votes BLOB) STRICT)",
    "CREATE INDEX cases_by_patient ON cases (patient)",
    "CREATE INDEX cases_by_touch ON cases (touched)",
    "ALTER TABLE images ADD COLUMN case_id INTEGER REFERENCES cases",
    "CREATE INDEX images_by_case ON images (case_id)",
    "CREATE INDEX corrections_by_image ON corrections (image)",
    R"(CREATE TABLE attachments (
        case_id INTEGER NOT NULL REFERENCES cases,
        image TEXT NOT NULL REFERENCES images (hash),
        PRIMARY KEY (case_id, image)) STRICT)",
    R"(CREATE TABLE readers (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        passphrase BLOB,
        blind_first INTEGER NOT NULL DEFAULT 0) STRICT)",
    "INSERT INTO readers (name) VALUES ('')",
    R"(CREATE TABLE drafts (
        id INTEGER PRIMARY KEY,
        case_id INTEGER NOT NULL REFERENCES cases,
        reader INTEGER NOT NULL REFERENCES readers,
        revision INTEGER NOT NULL,
        images TEXT NOT NULL,
        reading TEXT NOT NULL,
        UNIQUE (case_id, reader)) STRICT)",
    R"(CREATE TABLE marks (
        image TEXT NOT NULL REFERENCES images (hash),
        reader INTEGER NOT NULL REFERENCES readers,
        marks TEXT NOT NULL,
        PRIMARY KEY (image, reader)) STRICT)",
    R"(CREATE TABLE sightings (
        image TEXT NOT NULL REFERENCES images (hash),
        reader INTEGER NOT NULL REFERENCES readers,
        PRIMARY KEY (image, reader)) STRICT, WITHOUT ROWID)",
    R"(CREATE TABLE blind_readings (
        id INTEGER PRIMARY KEY,
        case_id INTEGER NOT NULL REFERENCES cases,
        reader INTEGER NOT NULL REFERENCES readers,
        images TEXT NOT NULL,
        reading TEXT NOT NULL) STRICT)",
    "CREATE INDEX blind_readings_by_case ON blind_readings (case_id)",
    R"(CREATE TABLE signatures (
        id INTEGER PRIMARY KEY,
        case_id INTEGER NOT NULL REFERENCES cases,
        reader INTEGER NOT NULL REFERENCES readers,
        edition INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        reader_name TEXT NOT NULL,
        signed_at INTEGER NOT NULL,
        addendum_number INTEGER NOT NULL,
        model_seen INTEGER NOT NULL,
        model_included INTEGER NOT NULL,
        report TEXT NOT NULL,
        images TEXT NOT NULL,
        reading TEXT NOT NULL,
        marks TEXT NOT NULL,
        results TEXT NOT NULL) STRICT)",
    "CREATE INDEX signatures_by_case ON signatures (case_id, reader, edition)",
    "CREATE INDEX signatures_by_report ON signatures (report)",
    R"(CREATE TRIGGER signatures_are_frozen BEFORE UPDATE OF reader, edition, revision, reader_name, signed_at,
        addendum_number, model_seen, model_included, report, images, reading, marks, results ON signatures
        BEGIN SELECT RAISE(ABORT, 'a signed reading never changes'); END)",
    R"(CREATE TABLE log (
        id INTEGER PRIMARY KEY,
        at INTEGER NOT NULL DEFAULT (unixepoch()),
        reader TEXT NOT NULL,
        account TEXT NOT NULL,
        deed TEXT NOT NULL,
        matter TEXT NOT NULL,
        case_id INTEGER NOT NULL,
        hash TEXT NOT NULL) STRICT)",
    "CREATE INDEX log_by_case ON log (case_id)",
    "CREATE TRIGGER log_is_never_changed BEFORE UPDATE ON log BEGIN SELECT RAISE(ABORT, 'the log only grows'); END",
    "CREATE TRIGGER log_is_never_cut BEFORE DELETE ON log BEGIN SELECT RAISE(ABORT, 'the log only grows'); END",
    "CREATE TABLE purges (hash TEXT PRIMARY KEY) STRICT, WITHOUT ROWID",
    "CREATE TABLE handled (digest TEXT PRIMARY KEY) STRICT, WITHOUT ROWID",
};

constexpr std::array networkAndMasks{
    "ALTER TABLE images ADD COLUMN uid TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE images ADD COLUMN lossy INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE images ADD COLUMN own_export INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX images_by_uid ON images (uid)",
    R"(CREATE TABLE station (
        ae_title TEXT NOT NULL, port INTEGER NOT NULL, receives INTEGER NOT NULL, tls INTEGER NOT NULL,
        certificate TEXT NOT NULL, key TEXT NOT NULL) STRICT)",
    R"(CREATE TABLE nodes (
        id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, host TEXT NOT NULL, port INTEGER NOT NULL,
        ae_title TEXT NOT NULL, tls INTEGER NOT NULL, trusted TEXT NOT NULL, moves INTEGER NOT NULL,
        may_call INTEGER NOT NULL, gets_reports INTEGER NOT NULL, gets_structured INTEGER NOT NULL,
        gets_annotated INTEGER NOT NULL, gets_originals INTEGER NOT NULL, patience INTEGER NOT NULL) STRICT)",
    R"(CREATE TABLE outbox (
        id INTEGER PRIMARY KEY AUTOINCREMENT, signature INTEGER NOT NULL REFERENCES signatures ON DELETE CASCADE,
        node INTEGER REFERENCES nodes ON DELETE SET NULL, node_name TEXT NOT NULL,
        state TEXT NOT NULL DEFAULT 'queued', attempts INTEGER NOT NULL DEFAULT 0,
        at INTEGER NOT NULL DEFAULT (unixepoch()), problem TEXT NOT NULL DEFAULT '',
        UNIQUE (signature, node)) STRICT)",
    "CREATE INDEX outbox_by_state ON outbox (state)",
    R"(CREATE TABLE deliveries (
        dispatch INTEGER NOT NULL REFERENCES outbox ON DELETE CASCADE, uid TEXT NOT NULL,
        PRIMARY KEY (dispatch, uid)) STRICT, WITHOUT ROWID)",
    "CREATE INDEX deliveries_by_uid ON deliveries (uid)",
    "ALTER TABLE drafts ADD COLUMN carried TEXT NOT NULL DEFAULT '{}'",
    "ALTER TABLE cases ADD COLUMN deliveries TEXT",
    "CREATE TABLE masks (layout TEXT PRIMARY KEY, boxes TEXT NOT NULL) STRICT",
    R"(CREATE TABLE clearances (
        image TEXT NOT NULL REFERENCES images (hash) ON DELETE CASCADE, frame INTEGER NOT NULL, boxes TEXT NOT NULL,
        PRIMARY KEY (image, frame)) STRICT)",
};

/// Each leads to the next version. A new archive takes them all.
constexpr std::array<std::span<const char* const>, version> steps{imagesAndResults, reportsAndGaze, casesAndReadings,
                                                                  networkAndMasks};

} // namespace

void upgrade(WriteTransaction& records, int from, int to) {
    for (const char* statement : steps | std::views::take(to) | std::views::drop(from) | std::views::join) {
        records.execute(statement);
    }
    records.execute(u"PRAGMA user_version = %1"_s.arg(to));
}

} // namespace arcuate::schema
