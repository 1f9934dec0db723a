#pragma once

#include "archive/Transaction.h"

// Who is who. A newcomer who partly matches a known patient waits until the user says whether they are one person.
namespace arcuate {

/// The number of exactly that patient, who is added if need be.
std::int64_t enrol(WriteTransaction& records, const Patient& patient);

/// Forgets a patient who has no case left, and frees those who waited for them alone.
void dischargeIfCaseless(WriteTransaction& records, std::int64_t patient);

/// The partial matches of a case's patient that are still undecided.
std::vector<Patient> namesakesOf(const ReadTransaction& records, CaseId id);

/// The user's word that the case's patient is none of those, or the taking back of it.
void setApart(WriteTransaction& records, CaseId id, bool apart);

} // namespace arcuate
