#include "wording/Wording.h"

#include <QRegularExpression>

namespace arcuate {
namespace {

QString sentence(Fault fault) {
    switch (fault) {
    case Fault::NotAnImage: return Wording::tr("Not a DICOM, JPEG, PNG, TIFF or PDF file.");
    case Fault::NothingToShow: return Wording::tr("This DICOM object holds no picture or PDF.");
    case Fault::FileMissing: return Wording::tr("There is no such file.");
    case Fault::NotAFile: return Wording::tr("It is not an ordinary file, or it is a folder that cannot be read here.");
    case Fault::FileUnreadable: return Wording::tr("It cannot be read: %1.");
    case Fault::FileUnwritable: return Wording::tr("%1 cannot be written: %2.");
    case Fault::FileEmpty: return Wording::tr("The file is empty. Copy it again.");
    case Fault::FileTooLarge: return Wording::tr("The file is past the limit of %1 MB.");
    case Fault::TooManyPixels: return Wording::tr("%1 × %2 pixels is past the limit of %3 megapixels a frame.");
    case Fault::TooManyFrames: return Wording::tr("%1 frames or pages is past the limit of %2.");
    case Fault::NoSuchFrame: return Wording::tr("There is no frame %1: the last is %2.");
    case Fault::DicomCutShort: return Wording::tr("The DICOM file is cut short. Copy it again.");
    case Fault::DamagedDicom: return Wording::tr("The DICOM file is damaged or cut short (%1). Copy it again.");
    case Fault::DamagedPicture: return Wording::tr("The picture is damaged or cut short (%1). Copy it again.");
    case Fault::UndecodablePixels:
        return Wording::tr("The pixels cannot be decoded (%1). Some devices scramble them: "
                           "ask for a standard DICOM export.");
    case Fault::DamagedPdf: return Wording::tr("The PDF is damaged or needs a password.");
    case Fault::SlowPdf: return Wording::tr("The PDF could not be drawn within %1 seconds.");
    case Fault::UnclosedQuote: return Wording::tr("Row %1: a quotation mark is never closed.");
    case Fault::MissingColumns: return Wording::tr("No header row names all of these columns: %1.");
    case Fault::RepeatedColumn: return Wording::tr("The header names the column “%1” twice.");
    case Fault::TooManyCells:
        return Wording::tr("Row %1 has more cells than the header. Put quotation marks around a cell that "
                           "contains the separator.");
    case Fault::EmptyCell: return Wording::tr("Row %1: “%2” is empty.");
    case Fault::BadCell: return Wording::tr("Row %1: “%2” is “%3”, but must be %4.");
    case Fault::PatientInTwoFolds: return Wording::tr("Row %1: this patient is in another fold in row %2.");
    case Fault::ImageInTwoFolds: return Wording::tr("Row %1: this image is in another fold in row %2.");
    case Fault::RowImageUnusable: return Wording::tr("Row %1: the image %2 is missing or cannot be opened.");
    case Fault::RowMaskUnusable:
        return Wording::tr(
            "Row %1: the mask %2 is missing, cannot be opened, is empty or has another shape than its image.");
    case Fault::RowGazeUnusable: return Wording::tr("Row %1: the gaze in %2 cannot be used. %3");
    case Fault::NoRows: return Wording::tr("No row is in the chosen folds.");
    case Fault::NotGaze:
        return Wording::tr("It is not an export of Pupil Core, Pupil Cloud, Neon, Tobii Pro Lab, EyeLink (ASC) or "
                           "Gazepoint, nor a table with the columns x, y, start_ms and duration_ms.");
    case Fault::SceneCameraGaze:
        return Wording::tr(
            "Its positions are in the view of a scene camera that moves with the head, so they cannot be "
            "laid on an image. Use %1 instead.");
    case Fault::NoGazePositions: return Wording::tr("It holds no gaze positions. Use %1 instead.");
    case Fault::RoundedGazeTimes:
        return Wording::tr(
            "A spreadsheet has rounded the samples' times, so fixations cannot be detected. Use the file "
            "as the tracker exported it.");
    case Fault::NoScreenSize:
        return Wording::tr("Its positions are in pixels, and it does not state the screen's size. Give the size, as in "
                           "--screen 1920x1080.");
    case Fault::NoFixationOnImage:
        return Wording::tr(
            "No fixation lies on the image. Check the screen's size, and that positions in pixels are in "
            "columns named x_px and y_px.");
    case Fault::NoSuchRecording: return Wording::tr("It has no recording named “%1”. arcuate gaze lists the names.");
    case Fault::BadModel: return Wording::tr("%1 is not a usable model: %2.");
    case Fault::TwoModelsOfAKind:
        return Wording::tr("%1 is the second model of its kind. Give --model once for each kind.");
    case Fault::NoCuda: return Wording::tr("No CUDA device is available to this build. Use --device cpu.");
    case Fault::EngineFailed: return Wording::tr("The model could not run: %1.");
    case Fault::DownloadFailed:
        return Wording::tr("%1 could not be downloaded: %2. Fetch it another way and pass the file to --backbone.");
    case Fault::TooFewExamples:
        return Wording::tr(
            "The training rows need gradable eyes with and without glaucoma, and the held-out fold needs "
            "at least %1 of each in one manifest.");
    case Fault::TooFewToCalibrate:
        return Wording::tr(
            "Calibration needs at least %1 gradable eyes with glaucoma and %1 without, in one manifest.");
    case Fault::LabelsRunBackwards:
        return Wording::tr("Among the calibrating eyes, those labelled 1 do not score higher than those labelled 0, so "
                           "no model was written. Check that 1 means glaucoma.");
    case Fault::NoMasks: return Wording::tr("No usable row has both a disc_mask and a cup_mask.");
    case Fault::NoReports: return Wording::tr("No row's image is a report.");
    case Fault::NoGaze:
        return Wording::tr("This model learns from gaze, but no report in the training folds names a recording in "
                           "the column “gaze”.");
    case Fault::MixedKinds:
        return Wording::tr("These rows hold both photographs and reports, which have different models. Put each "
                           "kind in a manifest of its own, and give one kind at a time.");
    case Fault::TooFewSources: return Wording::tr("Leaving a source out needs at least two manifests.");
    case Fault::TooFewFolds: return Wording::tr("This study needs at least three folds.");
    case Fault::CheckpointMismatch:
        return Wording::tr("%1 comes from other data or settings. Repeat the first command, or delete the file.");
    case Fault::CheckpointInTheWay:
        return Wording::tr("%1 holds an unfinished run. Add --resume to continue it, or delete the file.");
    case Fault::ArchiveFailed: return Wording::tr("The archive cannot be used: %1.");
    case Fault::ArchiveTooNew:
        return Wording::tr("This archive was written by a newer Arcuate, and is left untouched.");
    case Fault::ArchiveFolderInUse:
        return Wording::tr("%1 holds other files. Choose an empty or new folder for the archive.");
    case Fault::StaleCorrection:
        return Wording::tr("This case was changed elsewhere in the meantime, so nothing was saved. Check it again.");
    case Fault::DuplicateOfOtherEye:
        return Wording::tr(
            "The same picture is already in the archive as %1, and not as this eye. Use Edit to set its eye.");
    case Fault::DiskFull:
        return Wording::tr("The archive's disk is full. What was saved before is safe. Free some space to go on.");
    case Fault::NoArchive: return Wording::tr("There is no archive at %1.");
    case Fault::ArchiveDamaged: return Wording::tr("The archive's records are damaged (%1). Restore it from a backup.");
    case Fault::ReportDamaged:
        return Wording::tr("A signed report, model or logo that the archive keeps is missing or damaged. Restore the "
                           "file %1 from a backup.");
    case Fault::FolderNotEmpty: return Wording::tr("%1 holds other files. Choose an empty or new folder.");
    case Fault::FolderHoldsArchive:
        return Wording::tr("That folder and the archive lie one inside the other. Choose another folder.");
    case Fault::FolderEmpty: return Wording::tr("That folder holds no files.");
    case Fault::FolderMissing: return Wording::tr("The folder %1 is missing or cannot be read.");
    case Fault::CaseGone: return Wording::tr("This case has been deleted, or joined to another, in the meantime.");
    case Fault::TwoDrafts:
        return Wording::tr(
            "That would join two cases which both have a draft by the same reader. Sign or discard one draft first.");
    case Fault::ImageIsSigned:
        return Wording::tr("A signed reading rests on this image, so it can only be deleted with its whole case.");
    case Fault::StaleDraft: return Wording::tr("This reading was changed in another window in the meantime.");
    case Fault::IdentityWaits:
        return Wording::tr("This patient partly matches another. Resolve the identity before signing.");
    case Fault::WrongPassphrase: return Wording::tr("The passphrase is wrong.");
    case Fault::ShortPassphrase: return Wording::tr("A passphrase needs at least %1 characters.");
    case Fault::PassphraseNeeded:
        return Wording::tr(
            "Where an archive has several readers, each needs a name and a passphrase. Set your own first.");
    case Fault::NameNeeded: return Wording::tr("Enter the reader's name.");
    case Fault::NameTaken: return Wording::tr("Another reader has this name.");
    case Fault::NoBlindReadings:
        return Wording::tr("There is nothing to export: no eye was graded before its reader had seen the model. Turn "
                           "on blind-first reading, and read cases whose model output you have not seen.");
    case Fault::NotRegistered:
        return Wording::tr("The vessels of the two photographs could not be matched, so there is no flicker. Check "
                           "that they are sharp, and of the same eye.");
    case Fault::PrintFailed: return Wording::tr("The printer did not take the report.");
    case Fault::DamagedZip: return Wording::tr("The zip file is damaged, cut short or needs a password (%1).");
    case Fault::ZipTooLarge:
        return Wording::tr("The zip file is past the limit of %1 files, or would grow past %2 times its size.");
    case Fault::IndexIncomplete:
        return Wording::tr("This index lists %1 files, of which %2 are missing. Copy the whole disc or folder again.");
    case Fault::NoHeader: return Wording::tr("This image is a plain file, with no DICOM header.");
    case Fault::NotDicom: return Wording::tr("It is not a DICOM object with a class and an instance UID.");
    case Fault::ReportVeiled:
        return Wording::tr("This holds a reader's opinion or a model's, so it is hidden for now.");
    case Fault::Cancelled: return Wording::tr("It was cancelled.");
    case Fault::ServerUnreachable:
        return Wording::tr("%1 cannot be reached. Check its address and port, and that it is running.");
    case Fault::ServerRejected:
        return Wording::tr("%1 turned the call down. Check its AE title, and that it knows this workstation as %2.");
    case Fault::ServerSilent: return Wording::tr("%1 did not answer within %2 seconds.");
    case Fault::ConnectionLost:
        return Wording::tr("%1 ended the connection. Check whether it needs TLS, and that it allows this for %2.");
    case Fault::NotTrusted: return Wording::tr("The certificate of %1 is not trusted (%2), so nothing was sent.");
    case Fault::HandshakeFailed:
        return Wording::tr("TLS with %1 failed. Check that it uses TLS, and trusts this workstation's certificate.");
    case Fault::BadCertificate: return Wording::tr("%1 is not a usable PEM certificate, or its key with no password.");
    case Fault::CertificateNeeded:
        return Wording::tr("Receiving over TLS needs this workstation's certificate and key.");
    case Fault::ServiceRefused: return Wording::tr("%1 does not offer %2 to this workstation.");
    case Fault::ServerFailed: return Wording::tr("%1 answered with the failure status %2.");
    case Fault::ServerFull: return Wording::tr("%1 has no room or resources at present (status %2).");
    case Fault::ObjectRefused: return Wording::tr("%1 does not accept %2 in %3.");
    case Fault::UnknownDestination:
        return Wording::tr(
            "%1 does not know where to send the images. Have %2 added there with port %3, or use C-GET.");
    case Fault::RetrievalIncomplete: return Wording::tr("%1 could not deliver %2 of the objects in this study.");
    case Fault::NoSuchStudy: return Wording::tr("%1 has no such study.");
    case Fault::WildcardInId: return Wording::tr("An ID with *, ? or a backslash would match other patients.");
    case Fault::PortInUse:
        return Wording::tr("Port %1 cannot be opened. Another window or program may be receiving on it.");
    case Fault::CallerRefused:
        return Wording::tr("A call from %1 at %2 was refused: it is not a listed caller, or did not ask for %3.");
    case Fault::CallerNotTrusted:
        return Wording::tr("A call was refused, because its certificate is not trusted (%1).");
    case Fault::NoSuchServer: return Wording::tr("No server is saved as “%1”.");
    case Fault::ServerRemoved: return Wording::tr("That server is no longer among the saved ones.");
    case Fault::ServerNameTaken: return Wording::tr("Each server or camera needs a name of its own.");
    case Fault::BadAeTitle:
        return Wording::tr("An AE title has 1 to 16 plain letters, digits or signs, and no backslash.");
    case Fault::BadAddress: return Wording::tr("Enter a host name or an IPv4 address, and a port from 1 to 65535.");
    case Fault::AddressUnreadable: return Wording::tr("“%1” is not an address like AE@host:port.");
    case Fault::BadTimeLimit: return Wording::tr("The time limit is from 1 to %1 seconds.");
    case Fault::NoCallers:
        return Wording::tr(
            "Only listed callers may send here, and none is listed. Add the camera among the servers first.");
    case Fault::NoPatientId:
        return Wording::tr(
            "This report has no patient ID, so a PACS could not file it. Set one with Edit, and sign again.");
    case Fault::NotSigned: return Wording::tr("This case has no signed report of its present patient and images.");
    case Fault::ChangedSinceSigning:
        return Wording::tr(
            "The patient, an eye or the images were corrected after this report was signed, so it is held back.");
    case Fault::MayShowIdentity:
        return Wording::tr("Its pixels may show who the patient is, and it has not been masked.");
    case Fault::OriginalDamaged:
        return Wording::tr("The archive's copy of %1 is missing or damaged. Open the file again to restore it.");
    }
    return {};
}

} // namespace

QString Wording::describe(const Error& error) {
    // One pass, because chained QString::arg would expand a "%2" inside a file name.
    static const QRegularExpression placeholder(QStringLiteral("%([1-9])"));
    const QString pattern = sentence(error.fault);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        text += pattern.sliced(done, match.capturedStart() - done);
        text += QString::fromStdString(error.details.at(match.captured(1).toUInt() - 1));
        done = match.capturedEnd();
    }
    return text + pattern.sliced(done);
}

} // namespace arcuate
