#pragma once

#include "clinical/Error.h"
#include "clinical/Image.h"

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
    /// Hashes; empty while there is none.
    std::string firstAdded;
    std::string firstDuplicate;

    [[nodiscard]] int done() const { return added + duplicates + static_cast<int>(problems.size()); }
};

/// Copies the files at or under `paths` into the archive. `progress` hears of each batch once it is safely stored,
/// and returns false to stop.
ImportTally importFiles(const QString& archiveFolder, const QStringList& paths,
                        const std::function<bool(const ImportTally&)>& progress);

} // namespace arcuate
