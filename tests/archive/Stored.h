#pragma once

#include "archive/Cases.h"
#include "archive/Images.h"
#include "archive/Readings.h"

namespace arcuate::testing {

inline std::vector<CaseSummary> summaries(const ReadTransaction& records) {
    std::vector<CaseSummary> all = summariseCases(records);
    std::erase_if(all, [](const CaseSummary& summary) { return summary.images == 0; });
    return all;
}

inline std::vector<Case> allCases(const ReadTransaction& records) {
    return summaries(records) |
           std::views::transform([&](const CaseSummary& each) { return readCase(records, each.id); }) |
           std::ranges::to<std::vector>();
}

/// As the reader's draft of the case, whatever was there before. With `blind`, as their blind reading too.
inline void enter(WriteTransaction& records, CaseId id, const Reading& reading, bool blind) {
    const CaseFile file = readReadings(records, id);
    DraftWrite write{.id = id, .study = file.study, .draft = file.draftWith(reading)};
    if (blind) {
        write.blind = reading;
    }
    saveDraft(records, write, file.revision);
}

/// Signs the draft, with no report but the hash.
inline void signDraft(WriteTransaction& records, CaseId id, const std::string& report) {
    const CaseFile file = readReadings(records, id);
    addSignature(records, id,
                 {.readerName = "A",
                  .edition = file.edition,
                  .study = file.study,
                  .reading = file.draft.reading,
                  .report = report},
                 file.revision);
}

} // namespace arcuate::testing
