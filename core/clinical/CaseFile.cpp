#include "clinical/CaseFile.h"

#include <ranges>
#include <set>

namespace arcuate {
namespace {

Case basisOf(const Case& study) {
    Case basis;
    for (const Image& image : study.images) {
        if (!image.attached && !image.ownExport) {
            basis.images.push_back({.hash = image.hash, .eye = image.eye});
        }
    }
    std::ranges::sort(basis.images, {}, &Image::hash);
    return basis;
}

} // namespace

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
    const BlindReading* blind = ownBlindReading();
    const Signature* last = lastSignatureOf(reader);
    return !draft.reading.covers(study) && (blind == nullptr || !blind->reading.covers(study)) &&
           (last == nullptr || !last->reading.covers(study));
}

Draft CaseFile::startingPoint() const {
    Draft start;
    for (const OtherVisit& visit : otherVisits) {
        if (visit.reading && visit.study.visit().date < study.visit().date) {
            start.carried = visit.reading->carriedForward();
        }
    }
    const Signature* last = lastSignatureOf(reader);
    start.reading = last != nullptr ? last->reading : start.carried;
    start.basis = basisOf(last != nullptr ? last->study : study);
    for (const Image& image : study.images) {
        start.reading.marks.try_emplace(image.hash);
    }
    return start;
}

Draft CaseFile::draftWith(const Reading& next, Eye judged) const {
    const auto stays = [&](const Image& image) {
        return isOneEye(image.eye) && image.eye != judged && draft.reading.of(image.eye).hasFindings() &&
               next.of(image.eye).hasFindings();
    };
    Draft changed{.reading = next, .begun = true, .basis = basisOf(study), .carried = draft.carried};
    std::erase_if(changed.basis.images, stays);
    std::ranges::copy_if(draft.basis.images, std::back_inserter(changed.basis.images), stays);
    std::ranges::sort(changed.basis.images, {}, &Image::hash);
    return changed;
}

bool CaseFile::isOutdated(Eye eye) const {
    const auto hashesIn = [eye](const Case& some) {
        return some.images | std::views::filter([eye](const Image& image) { return image.eye == eye; }) |
               std::views::transform(&Image::hash) | std::ranges::to<std::set>();
    };
    return draft.begun && draft.reading.of(eye).hasFindings() && hashesIn(draft.basis) != hashesIn(basisOf(study));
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
