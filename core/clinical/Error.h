#pragma once

#include <concepts>
#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

namespace arcuate {

/// The catalogue of failures that a user can cause. `wording/` holds the sentence for each.
enum class Fault : std::uint8_t {
    // Files with nothing to show, which are skipped.
    NotAnImage,
    NothingToShow,
    // Files.
    FileMissing,
    NotAFile,
    FileUnreadable,
    FileUnwritable,
    FileEmpty,
    FileTooLarge,
    TooManyPixels,
    TooManyFrames,
    NoSuchFrame,
    DamagedDicom,
    DicomCutShort,
    DamagedPicture,
    UndecodablePixels,
    DamagedPdf,
    SlowPdf,
    DamagedZip,
    ZipTooLarge,
    IndexIncomplete,
    NotDicom,
    NoHeader,
    // Tables and manifests.
    UnclosedQuote,
    MissingColumns,
    RepeatedColumn,
    TooManyCells,
    EmptyCell,
    BadCell,
    PatientInTwoFolds,
    ImageInTwoFolds,
    RowImageUnusable,
    RowMaskUnusable,
    RowGazeUnusable,
    NoRows,
    // Eye trackers' exports.
    NotGaze,
    SceneCameraGaze,
    NoGazePositions,
    RoundedGazeTimes,
    NoScreenSize,
    NoFixationOnImage,
    NoSuchRecording,
    // Models and training.
    BadModel,
    TwoModelsOfAKind,
    NoCuda,
    EngineFailed,
    DownloadFailed,
    TooFewExamples,
    TooFewToCalibrate,
    LabelsRunBackwards,
    NoMasks,
    NoReports,
    NoGaze,
    MixedKinds,
    TooFewSources,
    TooFewFolds,
    CheckpointMismatch,
    CheckpointInTheWay,
    // The archive.
    ArchiveFailed,
    ArchiveTooNew,
    ArchiveFolderInUse,
    OriginalDamaged,
    StaleCorrection,
    DuplicateOfOtherEye,
    DiskFull,
    NoArchive,
    ArchiveDamaged,
    ReportDamaged,
    FolderNotEmpty,
    FolderHoldsArchive,
    FolderMissing,
    FolderEmpty,
    CaseGone,
    TwoDrafts,
    ImageIsSigned,
    // Readings.
    StaleDraft,
    IdentityWaits,
    WrongPassphrase,
    ShortPassphrase,
    PassphraseNeeded,
    NameNeeded,
    NameTaken,
    NoBlindReadings,
    NotRegistered,
    PrintFailed,
    ReportVeiled,
    // The DICOM network.
    Cancelled,
    ServerUnreachable,
    ServerRejected,
    ServerSilent,
    ConnectionLost,
    NotTrusted,
    HandshakeFailed,
    BadCertificate,
    CertificateNeeded,
    ServiceRefused,
    ServerFailed,
    ServerFull,
    ObjectRefused,
    UnknownDestination,
    RetrievalIncomplete,
    NoSuchStudy,
    WildcardInId,
    PortInUse,
    CallerRefused,
    CallerNotTrusted,
    NoSuchServer,
    ServerRemoved,
    ServerNameTaken,
    BadAeTitle,
    BadAddress,
    AddressUnreadable,
    BadTimeLimit,
    NoCallers,
    NoPatientId,
    NotSigned,
    ChangedSinceSigning,
    // De-identification.
    MayShowIdentity,
};

struct Error {
    Fault fault;
    /// Fill the sentence's %1, %2 and so on.
    std::vector<std::string> details;

    [[nodiscard]] bool isSkip() const { return fault == Fault::NotAnImage || fault == Fault::NothingToShow; }
    /// Whether the same file may well be stored later.
    [[nodiscard]] bool isArchivesFault() const {
        return fault == Fault::DiskFull || fault == Fault::ArchiveFailed || fault == Fault::FileUnwritable;
    }
};

template <typename Value = void>
using Outcome = std::expected<Value, Error>;

inline std::string errorDetail(std::string_view text) {
    return std::string(text);
}

std::string errorDetail(std::integral auto number) {
    return std::to_string(number);
}

template <typename... Details>
std::unexpected<Error> fail(Fault fault, const Details&... details) {
    return std::unexpected(Error{.fault = fault, .details = {errorDetail(details)...}});
}

} // namespace arcuate
