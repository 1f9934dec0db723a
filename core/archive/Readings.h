#pragma once

#include "archive/Transaction.h"

// Each function acts for its transaction's reader.
namespace arcuate {

/// Without the patient's other visits, or the gaze.
CaseFile readReadings(const ReadTransaction& records, CaseId id);

CaseFile readCaseFile(const ReadTransaction& records, CaseId id);

struct DraftWrite {
    CaseId id = 0;
    Case study;
    Draft draft;
    /// Kept as the blind reading, unless the reader has one or has seen the model.
    std::optional<Reading> blind;
};

/// Fails unless the stored revision is `expected`. Returns the new one.
std::int64_t saveDraft(WriteTransaction& records, const DraftWrite& write, std::int64_t expected);

/// Its report must be stored already. Fails if the case or the draft has changed since, or the identity waits.
/// Returns the new revision.
std::int64_t addSignature(WriteTransaction& records, CaseId id, const Signature& signature, std::int64_t expected);

/// The reader has been shown the model's output on these cases, or what another reader made of them.
void noteSightings(WriteTransaction& records, const std::vector<CaseId>& ids);

std::vector<CaseId> casesReadBlind(const ReadTransaction& records);

} // namespace arcuate
