#pragma once

#include "archive/Archive.h"

namespace arcuate {

/// What a check, or a backup, went through.
struct Audit {
    int cases = 0;
    int signatures = 0;
    int files = 0;
    std::vector<Error> problems;
};

/// Checks the records' structure, that every case reads, and every file against its hash.
Outcome<Audit> verifyArchive(const QString& folder);

/// Into a new or empty folder, which is then an archive itself. Others may go on writing meanwhile. The records arrive
/// last, so a backup that was cut short cannot be taken for a whole one.
Outcome<Audit> backUpArchive(const QString& folder, const QString& destination, ReaderId reader = 0);

} // namespace arcuate
