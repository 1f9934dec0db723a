#pragma once

#include "clinical/CaseFile.h"

namespace arcuate {

enum class Deed : std::uint8_t { Imported, Viewed, Changed, Signed, Exported, Deleted };

/// What a deed was done to.
enum class Matter : std::uint8_t {
    WholeCase,
    OneImage,
    Details,
    Identity,
    Attachment,
    Assessment,
    Recording,
    ModelOutput,
    Report,
    Printout,
    Worklist,
    TrainingData,
    Backup,
    Readers,
    Settings,
    Pacs,
    ResearchCopy,
};

constexpr auto codesOf(Deed /*tag*/) {
    return codeList("imported", "viewed", "changed", "signed", "exported", "deleted");
}

constexpr auto codesOf(Matter /*tag*/) {
    return codeList("case", "image", "details", "identity", "attachment", "reading", "gaze", "model-output", "report",
                    "printout", "worklist", "training-data", "backup", "readers", "settings", "pacs", "research-copy");
}

/// Patients stand in it only as the numbers of cases and the hashes of files, so it can outlive their deletion.
struct LogEntry {
    Moment at;
    /// Empty for the command line, and for a reader who has no name yet.
    std::string reader;
    /// The system account.
    std::string account;
    Deed deed = Deed::Viewed;
    Matter matter = Matter::WholeCase;
    /// 0 if it is not about one case.
    CaseId caseId = 0;
    std::string hash;
};

} // namespace arcuate
