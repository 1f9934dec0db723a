#include "dicom/Dataset.h"
#include "dicom/Dicom.h"

#include <QRegularExpression>
#include <dcmtk/dcmdata/dcspchrs.h>
#include <dcmtk/dcmdata/dcstack.h>
#include <dcmtk/dcmdata/dcuid.h>

#include <set>

namespace arcuate::dicom {
namespace {

std::string text(DcmItem& data, const DcmTagKey& tag) {
    const std::string raw = rawText(data, tag);
    DcmSpecificCharacterSet converter;
    OFString converted;
    if (converter.selectCharacterSet(data).good() &&
        converter.convertString(raw.data(), raw.size(), converted, "\\^=").good() &&
        QByteArrayView(converted.c_str()).isValidUtf8()) {
        return {converted.c_str(), converted.size()};
    }
    // Latin-1 maps every byte, so names that differ stay different.
    return QString::fromLatin1(raw).toStdString();
}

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

Visit visit(DcmItem& data) {
    std::string name = text(data, DCM_PatientName);
    // PS3.5 6.2.1: trailing empty components are optional, so they make no other name.
    name.erase(name.find_last_not_of("^= ") + 1);
    Visit result{.patient = {.issuer = text(data, DCM_IssuerOfPatientID),
                             .id = text(data, DCM_PatientID),
                             .name = name,
                             .birthDate = date(data, DCM_PatientBirthDate)},
                 .date = date(data, DCM_StudyDate).or_else([&] { return date(data, DCM_ContentDate); }),
                 .sex = sex(data)};
    const auto& born = result.patient.birthDate;
    result.age = born && result.date ? ageOn(*result.date, *born) : ageTag(data);
    return result;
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

/// Only an eye device's spacing is on the retina (PS3.3 C.8.17.2), and a placeholder gives no retina's width.
std::optional<double> widthMm(DcmItem& data) {
    Float64 spacing = 0;
    data.findAndGetFloat64(DCM_PixelSpacing, spacing, 1, OFTrue);
    const double width = spacing * unsignedShort(data, DCM_Columns);
    return kind(data) != ImageKind::Other && width >= 1 && width <= 40 ? std::optional(width) : std::nullopt;
}

QByteArray encapsulatedPdf(DcmItem& data) {
    const Uint8* start = nullptr;
    unsigned long length = 0;
    data.findAndGetUint8Array(DCM_EncapsulatedDocument, start, &length);
    const QByteArray document(reinterpret_cast<const char*>(start), static_cast<qsizetype>(length));
    return rawText(data, DCM_SOPClassUID) == UID_EncapsulatedPDFStorage ? document : QByteArray();
}

} // namespace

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
    const std::string title = text(data, DCM_DocumentTitle);
    return Header{.image = {.kind = kind(data),
                            .visit = visit(data),
                            .bundle = text(data, DCM_StudyInstanceUID),
                            .eye = eye(data),
                            .title = title.empty() ? text(data, DCM_SeriesDescription) : title,
                            .device = device(data),
                            .width = unsignedShort(data, DCM_Columns),
                            .height = unsignedShort(data, DCM_Rows),
                            .frames = frameCount(data),
                            .pixelAspect = pixelAspect(data),
                            .widthMm = widthMm(data),
                            .simulated = rawText(data, DCM_DerivationDescription) == simulatedMark},
                  .pdf = pdf};
}

} // namespace arcuate::dicom
