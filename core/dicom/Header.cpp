#include "dicom/Dataset.h"
#include "dicom/Dicom.h"

#include <QRegularExpression>
#include <dcmtk/dcmdata/dcstack.h>
#include <dcmtk/dcmdata/dcuid.h>

#include <set>

namespace arcuate::dicom {
namespace {

std::optional<Date> date(DcmItem& data, const DcmTagKey& tag) {
    using namespace std::chrono;
    constexpr Date placeholder = 1900y / January / 1;
    const auto day = parseDate(rawText(data, tag));
    return day > placeholder ? day : std::nullopt;
}

std::optional<int> ageTag(DcmItem& data) {
    static const QRegularExpression form(QStringLiteral("^(\\d{1,3}) *([DWMY]?)$"));
    const auto match = form.match(QString::fromStdString(rawText(data, DCM_PatientAge)).toUpper());
    const int count = match.captured(1).toInt();
    const QHash<QString, int> perYear{{"D", 365}, {"W", 52}, {"M", 12}};
    const int years = count / perYear.value(match.captured(2), 1);
    return count > 0 && years <= oldestAge ? std::optional(years) : std::nullopt;
}

Sex sex(DcmItem& data) {
    const QByteArray value = QByteArray::fromStdString(rawText(data, DCM_PatientSex)).toUpper();
    if (value == "F") {
        return Sex::Female;
    }
    return value == "M" ? Sex::Male : Sex::Unknown;
}

Eye eye(DcmItem& data) {
    std::set<std::string> stated{rawText(data, DCM_ImageLaterality), rawText(data, DCM_MeasurementLaterality),
                                 rawText(data, DCM_Laterality)};
    DcmStack stack;
    while (data.search(DCM_FrameLaterality, stack, ESM_afterStackTop, OFTrue).good()) {
        OFString value;
        if (auto* element = dynamic_cast<DcmElement*>(stack.top());
            element != nullptr && element->getOFString(value, 0).good()) {
            stated.emplace(value.c_str(), value.size());
        }
    }
    Eye agreed = Eye::Unknown;
    for (const auto& [letter, meaning] : {std::pair("R", Eye::Right), {"L", Eye::Left}, {"B", Eye::Both}}) {
        if (stated.contains(letter)) {
            agreed = agreed == Eye::Unknown ? meaning : Eye::Conflict;
        }
    }
    return agreed;
}

/// Both tags give the vertical size first (PS3.3 10.7.1.3 and C.7.6.3.1.7). Volumes keep theirs in a sequence.
double pixelAspect(DcmItem& data) {
    for (const DcmTagKey& tag : {DCM_PixelSpacing, DCM_PixelAspectRatio}) {
        OFString values;
        data.findAndGetOFStringArray(tag, values, OFTrue);
        const QByteArrayList sizes = QByteArray(values.c_str()).split('\\');
        const double aspect = sizes.value(0).toDouble() / sizes.value(1).toDouble();
        if (aspect >= 0.01 && aspect <= 100) {
            return aspect;
        }
    }
    return 1;
}

ImageKind kind(DcmItem& data) {
    const std::string sopClass = rawText(data, DCM_SOPClassUID);
    if (sopClass == UID_OphthalmicPhotography8BitImageStorage ||
        sopClass == UID_OphthalmicPhotography16BitImageStorage) {
        return ImageKind::Fundus;
    }
    return sopClass == UID_OphthalmicTomographyImageStorage ? ImageKind::Volume : ImageKind::Other;
}

std::string device(DcmItem& data) {
    const std::string both = text(data, DCM_Manufacturer) + ' ' + text(data, DCM_ManufacturerModelName);
    return QString::fromStdString(both).simplified().toStdString();
}

/// Only an eye device's spacing is on the retina, and a placeholder gives no retina's width.
std::optional<double> widthMm(DcmItem& data) {
    Float64 spacing = 0;
    data.findAndGetFloat64(DCM_PixelSpacing, spacing, 1, OFTrue);
    const double width = spacing * unsignedShort(data, DCM_Columns);
    return kind(data) != ImageKind::Other && width >= 1 && width <= 40 ? std::optional(width) : std::nullopt;
}

/// Some syntaxes may or may not lose, and then the attribute decides.
bool isLossy(DcmDataset& data) {
    const std::string stated = rawText(data, DCM_LossyImageCompression);
    const E_TransferSyntax syntax = data.getOriginalXfer();
    return stated == "01" || syntax == EXS_JPEGProcess1 || syntax == EXS_JPEGProcess2_4 ||
           (stated != "00" && DcmXfer(syntax).isPixelDataLossyCompressed());
}

QByteArray encapsulatedPdf(DcmItem& data) {
    const Uint8* start = nullptr;
    unsigned long length = 0;
    data.findAndGetUint8Array(DCM_EncapsulatedDocument, start, &length);
    // It is padded to an even length, and only newer objects state the true one.
    if (Uint32 stated = 0;
        data.findAndGetUint32(DCM_EncapsulatedDocumentLength, stated).good() && stated + 1UL == length) {
        length = stated;
    }
    const QByteArray document(reinterpret_cast<const char*>(start), static_cast<qsizetype>(length));
    return rawText(data, DCM_SOPClassUID) == UID_EncapsulatedPDFStorage ? document : QByteArray();
}

} // namespace

Visit readVisit(DcmItem& item) {
    std::string name = text(item, DCM_PatientName);
    // PS3.5 6.2.1: trailing empty components are optional, so they make no other name.
    name.erase(name.find_last_not_of("^= ") + 1);
    Visit result{.patient = {.issuer = text(item, DCM_IssuerOfPatientID),
                             .id = text(item, DCM_PatientID),
                             .name = name,
                             .birthDate = date(item, DCM_PatientBirthDate)},
                 .date = date(item, DCM_StudyDate).or_else([&] { return date(item, DCM_ContentDate); }),
                 .sex = sex(item)};
    const auto& born = result.patient.birthDate;
    result.age = born && result.date ? ageOn(*result.date, *born) : ageTag(item);
    return result;
}

Outcome<Header> readHeader(const QByteArray& bytes) {
    const auto file = parse(bytes);
    if (!file) {
        return std::unexpected(file.error());
    }
    DcmDataset& data = *(*file)->getDataset();
    const QByteArray pdf = encapsulatedPdf(data);
    if (pdf.isEmpty() && !data.tagExistsWithValue(DCM_PixelData)) {
        return fail(Fault::NothingToShow);
    }
    const Reference reference{.study = text(data, DCM_StudyInstanceUID),
                              .series = text(data, DCM_SeriesInstanceUID),
                              .sopClass = text(data, DCM_SOPClassUID),
                              .instance = text(data, DCM_SOPInstanceUID)};
    const std::string title = text(data, DCM_DocumentTitle);
    return Header{.image = {.kind = kind(data),
                            .visit = readVisit(data),
                            .bundle = reference.study,
                            .uid = reference.instance,
                            .eye = eye(data),
                            .title = title.empty() ? text(data, DCM_SeriesDescription) : title,
                            .device = device(data),
                            .width = unsignedShort(data, DCM_Columns),
                            .height = unsignedShort(data, DCM_Rows),
                            .frames = frameCount(data),
                            .pixelAspect = pixelAspect(data),
                            .widthMm = widthMm(data),
                            .simulated = rawText(data, DCM_DerivationDescription) == simulatedMark,
                            .lossy = isLossy(data),
                            .ownExport = rawText(data, DCM_ManufacturerModelName) == exportMark},
                  .pdf = pdf,
                  .reference = reference,
                  .deniesBurnedInText = rawText(data, DCM_BurnedInAnnotation) == "NO"};
}

std::vector<std::string> listedFiles(const QByteArray& bytes) {
    std::vector<std::string> names;
    DcmSequenceOfItems* records = nullptr;
    if (const auto file = parse(bytes);
        file && (*file)->getDataset()->findAndGetSequence(DCM_DirectoryRecordSequence, records).good()) {
        for (DcmItem* record : childrenOf<DcmItem>(*records)) {
            if (std::string name = rawText(*record, DCM_ReferencedFileID); !name.empty()) {
                std::ranges::replace(name, '\\', '/');
                names.push_back(name);
            }
        }
    }
    return names;
}

} // namespace arcuate::dicom
