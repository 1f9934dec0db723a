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
    DamagedPicture,
    UndecodablePixels,
    DamagedPdf,
    SlowPdf,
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
};

struct Error {
    Fault fault;
    /// Fill the sentence's %1, %2 and so on.
    std::vector<std::string> details;

    [[nodiscard]] bool isSkip() const { return fault == Fault::NotAnImage || fault == Fault::NothingToShow; }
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
