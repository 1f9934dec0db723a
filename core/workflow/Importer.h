#pragma once

#include "archive/Images.h"

#include <QStringList>

#include <functional>

namespace arcuate {

/// Accounts for every file of an import.
struct ImportTally {
    struct Problem {
        QString file;
        Error error;
    };

    int total = 0;
    int added = 0;
    int duplicates = 0;
    std::vector<Problem> problems;
    /// What went wrong that is about no one file, such as a full disk.
    std::optional<Error> failure;
    /// 0 while there is none.
    CaseId firstAdded = 0;
    CaseId firstDuplicate = 0;

    struct Entry {
        QString file;
        Outcome<Admission> admission;
    };
    std::vector<Entry> lastBatch;

    void count(const QString& file, const Outcome<Admission>& admission);

    [[nodiscard]] int done() const { return added + duplicates + static_cast<int>(problems.size()); }
};

/// Hears of each batch once it is safely stored, and returns false to stop.
using ImportProgress = std::function<bool(const ImportTally&)>;

/// Copies the files at or under `paths` into the archive.
ImportTally importFiles(const QString& archiveFolder, ReaderId reader, const QStringList& paths,
                        const ImportProgress& progress = {});

/// The same for one object that lies in no file.
Outcome<Admission> importBytes(const QString& archiveFolder, ReaderId reader, const QByteArray& bytes,
                               const QString& name);

} // namespace arcuate
