#include "clinical/CaseFile.h"

#include <ranges>

namespace arcuate {

CaseState Standing::state(std::int64_t edition) const {
    if (waits) {
        return CaseState::Conflict;
    }
    if (drafted) {
        return CaseState::Draft;
    }
    if (signedEdition) {
        return signedEdition == edition ? CaseState::Signed : CaseState::Changed;
    }
    return signedByAnyone ? CaseState::SignedByOther : CaseState::New;
}

const Signature* CaseFile::lastSignatureOf(ReaderId whom) const {
    const auto found = std::ranges::find_last(signatures, whom, &Signature::reader);
    return found.empty() ? nullptr : &found.front();
}

const BlindReading* CaseFile::ownBlindReading() const {
    const auto found = std::ranges::find(blindReadings, reader, &BlindReading::reader);
    return found == blindReadings.end() ? nullptr : &*found;
}

const Signature* CaseFile::standingSignature() const {
    const Signature* last = lastSignatureOf(reader);
    return last != nullptr && !draft.begun && last->edition == edition ? last : nullptr;
}

bool CaseFile::lacksImpression() const {
    return !draft.reading.covers(study) && ownBlindReading() == nullptr && lastSignatureOf(reader) == nullptr;
}

Reading CaseFile::startingPoint() const {
    Reading start;
    for (const OtherVisit& visit : otherVisits) {
        if (visit.reading && visit.study.visit().date < study.visit().date) {
            start = visit.reading->carriedForward();
        }
    }
    if (const Signature* last = lastSignatureOf(reader)) {
        start = last->reading;
    }
    for (const Image& image : study.images) {
        start.marks.try_emplace(image.hash);
    }
    return start;
}

CaseState CaseFile::state() const {
    const Signature* last = lastSignatureOf(reader);
    return Standing{.waits = waits,
                    .drafted = draft.begun,
                    .signedEdition = last != nullptr ? std::optional(last->edition) : std::nullopt,
                    .signedByAnyone = !signatures.empty()}
        .state(edition);
}

bool stillHolds(const Case& read, const Case& study) {
    return std::ranges::all_of(read.images, [&](const Image& then) {
        return std::ranges::any_of(study.images, [&](const Image& now) {
            return now.hash == then.hash && (now.eye == then.eye || !isOneEye(then.eye));
        });
    });
}

} // namespace arcuate
