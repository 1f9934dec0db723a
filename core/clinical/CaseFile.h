#pragma once

#include "clinical/Reading.h"

namespace arcuate {

using CaseId = std::int64_t;
using ReaderId = std::int64_t;
using Moment = std::chrono::sys_seconds;

inline Moment now() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

struct ReaderProfile {
    ReaderId id = 0;
    /// Empty for an archive's first reader, until they sign.
    std::string name;
    bool blindFirst = false;
    bool hasPassphrase = false;

    bool operator==(const ReaderProfile&) const = default;
};

enum class CaseState : std::uint8_t {
    /// Its patient partly matches another, and the user has yet to say whether they are one.
    Conflict,
    /// Its images or patient changed after it was signed.
    Changed,
    New,
    Draft,
    SignedByOther,
    Signed,
};

constexpr auto codesOf(CaseState /*tag*/) {
    return codeList("conflict", "changed", "new", "draft", "signed-by-other", "signed");
}

/// How far a signed report has come on its way to a server; the most urgent first.
enum class Delivery : std::uint8_t { Refused, Retrying, Queued, Sent };

constexpr auto codesOf(Delivery /*tag*/) {
    return codeList("refused", "retrying", "queued", "sent");
}

constexpr bool isStuck(std::optional<Delivery> delivery) {
    return delivery == Delivery::Refused || delivery == Delivery::Retrying;
}

/// What decides a case's state, for one reader or for all.
struct Standing {
    bool waits = false;
    bool drafted = false;
    /// Of the last signature.
    std::optional<std::int64_t> signedEdition;
    bool signedByAnyone = false;

    [[nodiscard]] CaseState state(std::int64_t edition) const;
};

/// A line of the worklist.
struct CaseSummary {
    CaseId id = 0;
    /// Rises with every change to the case, in the order of the archive's changes.
    std::int64_t touched = 0;
    Patient patient;
    std::optional<Date> date;
    /// Of its first image.
    std::string fileName;
    /// None if the case has been deleted, or has joined another.
    int images = 0;
    CaseState state = CaseState::New;
    /// The most urgent of its reports that were queued; sent only if the last one was.
    std::optional<Delivery> delivery;
    bool awaitsAnalysis = false;
    /// The higher of its photographs' probabilities.
    std::optional<double> score;
};

/// A reading as it was signed, with what the reader had before them. It never changes, apart from where it has been
/// sent.
struct Signature {
    std::int64_t id = 0;
    ReaderId reader = 0;
    std::string readerName;
    Moment at;
    /// 0 for the reader's first on this case.
    int addendumNumber = 0;
    std::int64_t edition = 0;
    Case study;
    Reading reading;
    /// In step with the images; empty if none was shown.
    std::vector<Result> results;
    /// Whether the reader had seen the model's output by then, and whether the report has it.
    bool modelSeen = false;
    bool modelIncluded = false;
    /// The hash of its PDF.
    std::string report;
    /// The names of the servers that have it, and whether one still waits for it.
    std::vector<std::string> sentTo;
    bool isQueued = false;

    bool operator==(const Signature&) const = default;
};

/// A reading at the moment that it first covered the case, if the reader had not seen the model by then.
struct BlindReading {
    ReaderId reader = 0;
    Case study;
    Reading reading;

    bool operator==(const BlindReading&) const = default;
};

/// One reader's work on a case as it stands.
struct Draft {
    Reading reading;
    /// Unset while it is only what the reader starts from, or what they signed.
    bool begun = false;
    /// The hash and eye of each image that its findings were entered on. The draft goes where they go.
    Case basis;
    /// What it took over from the patient's visit before.
    Reading carried;

    bool operator==(const Draft&) const = default;
};

/// Another case of the same patient.
struct OtherVisit {
    CaseId id = 0;
    Case study;
    /// The reader's own, or else the last that was signed; none if that was of images that have since left the case.
    std::optional<Reading> reading;

    bool operator==(const OtherVisit&) const = default;
};

/// All that the archive holds on one case, as one reader has it.
struct CaseFile {
    CaseId id = 0;
    std::int64_t touched = 0;
    /// Changes with the case's images and patient.
    std::int64_t edition = 0;
    Case study;
    /// Patients who partly match this one, while either waits for the user's word.
    std::vector<Patient> namesakes;
    bool waits = false;
    std::vector<Gaze> gaze;
    /// By date.
    std::vector<OtherVisit> otherVisits;

    ReaderId reader = 0;
    Draft draft;
    /// Counts the writes of the draft, so that a stale one can be told.
    std::int64_t revision = 0;
    bool modelSeen = false;
    /// Of all readers, oldest first.
    std::vector<Signature> signatures;
    std::vector<BlindReading> blindReadings;
    /// How many other readers have begun a reading.
    int othersDrafts = 0;

    /// Null if there is none.
    [[nodiscard]] const Signature* lastSignatureOf(ReaderId whom) const;
    [[nodiscard]] const BlindReading* ownBlindReading() const;
    /// The reader's last signature, if nothing has changed or been begun since. Otherwise null.
    [[nodiscard]] const Signature* standingSignature() const;
    /// Whether the reader has yet to say what they make of some eye of the case.
    [[nodiscard]] bool lacksImpression() const;
    /// What the reader last signed, or else what is carried forward from the visit before.
    [[nodiscard]] Draft startingPoint() const;
    /// The draft after a change. Only an impression that is `judged` anew moves an eye's findings onto other images.
    [[nodiscard]] Draft draftWith(const Reading& next, Eye judged = Eye::Unknown) const;
    /// Whether the eye's images are no longer those that the draft's findings were entered on.
    [[nodiscard]] bool isOutdated(Eye eye) const;
    [[nodiscard]] CaseState state() const;
};

/// Whether every image that was read is still in the case, as the same eye.
bool stillHolds(const Case& read, const Case& study);

} // namespace arcuate
