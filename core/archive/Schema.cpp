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

/// Each leads to the next version. A new archive takes them all.
constexpr std::array<std::span<const char* const>, version> steps{imagesAndResults, reportsAndGaze};

} // namespace

void upgrade(Database& database, int from) {
    for (const char* statement : steps | std::views::drop(from) | std::views::join) {
        database.run(QString::fromLatin1(statement));
    }
    database.run(u"PRAGMA user_version = %1"_s.arg(std::max(from, version)));
}

} // namespace arcuate::schema
