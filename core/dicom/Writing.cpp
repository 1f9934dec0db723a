#include "clinical/Codes.h"
#include "dicom/Dataset.h"
#include "dicom/Dicom.h"

#include <QUuid>
#include <dcmtk/dcmdata/dcostrmb.h>
#include <dcmtk/dcmdata/dcuid.h>
#include <dcmtk/ofstd/ofuuid.h>

#include <format>

namespace arcuate::dicom {
namespace {

void put(DcmItem& data, const DcmTagKey& tag, std::string_view value) {
    data.putAndInsertOFStringArray(tag, OFString(value.data(), value.size()));
}

std::string dateText(std::optional<Date> date) {
    return date ? std::format("{:%Y%m%d}", *date) : std::string();
}

const char* laterality(Eye eye) {
    switch (eye) {
    case Eye::Right: return "R";
    case Eye::Left: return "L";
    case Eye::Both: return "B";
    default: return nullptr;
    }
}

void describe(DcmItem& data, const Image& image, const char* sopClass, QByteArrayView content) {
    const Visit& visit = image.visit;
    const std::string instance = uidFor(QByteArray::fromStdString(image.bundle + code(image.eye)).append(content));
    put(data, DCM_SpecificCharacterSet, "ISO_IR 192");
    put(data, DCM_SOPClassUID, sopClass);
    put(data, DCM_SOPInstanceUID, instance);
    put(data, DCM_SeriesInstanceUID, uidFor(instance));
    put(data, DCM_StudyInstanceUID, image.bundle);
    put(data, DCM_StudyDate, dateText(visit.date));
    put(data, DCM_PatientName, visit.patient.name);
    put(data, DCM_PatientID, visit.patient.id);
    put(data, DCM_IssuerOfPatientID, visit.patient.issuer);
    put(data, DCM_PatientBirthDate, dateText(visit.patient.birthDate));
    put(data, DCM_PatientSex, code(visit.sex));
    put(data, DCM_Modality, "OT");
    put(data, DCM_Manufacturer, image.device.empty() ? "Arcuate" : image.device);
    put(data, DCM_ConversionType, "WSD");
    put(data, DCM_SeriesDescription, image.title);
    put(data, DCM_SeriesNumber, "1");
    put(data, DCM_InstanceNumber, "1");
    for (const DcmTagKey& required : {DCM_StudyTime, DCM_StudyID, DCM_AccessionNumber, DCM_ReferringPhysicianName}) {
        data.insertEmptyElement(required);
    }
    if (const char* letter = laterality(image.eye)) {
        put(data, DCM_ImageLaterality, letter);
    }
    if (image.simulated) {
        put(data, DCM_DerivationDescription, simulatedMark);
    }
}

QByteArray serialise(DcmFileFormat& file) {
    QByteArray bytes;
    std::vector<char> chunk(1 << 16);
    DcmOutputBufferStream stream(chunk.data(), std::ssize(chunk));
    file.transferInit();
    OFCondition status = EC_StreamNotifyClient;
    while (status == EC_StreamNotifyClient) {
        status = file.write(stream, EXS_LittleEndianExplicit, EET_ExplicitLength, nullptr);
        void* start = nullptr;
        offile_off_t length = 0;
        stream.flushBuffer(start, length);
        bytes.append(static_cast<const char*>(start), length);
    }
    file.transferEnd();
    return bytes;
}

} // namespace

QByteArray writePicture(const Image& image, const cv::Mat& rgb) {
    setUpToolkit();
    const cv::Mat packed = rgb.clone();
    const QByteArrayView samples(packed.data, packed.dataend);
    DcmFileFormat file;
    DcmDataset& data = *file.getDataset();
    describe(data, image, UID_SecondaryCaptureImageStorage, samples);
    data.insertEmptyElement(DCM_PatientOrientation);
    put(data, DCM_PhotometricInterpretation, "RGB");
    for (const auto& [tag, value] : {std::pair(DCM_Rows, rgb.rows),
                                     {DCM_Columns, rgb.cols},
                                     {DCM_SamplesPerPixel, 3},
                                     {DCM_PlanarConfiguration, 0},
                                     {DCM_BitsAllocated, 8},
                                     {DCM_BitsStored, 8},
                                     {DCM_HighBit, 7},
                                     {DCM_PixelRepresentation, 0}}) {
        data.putAndInsertUint16(tag, static_cast<Uint16>(value));
    }
    data.putAndInsertUint8Array(DCM_PixelData, packed.data, samples.size());
    return serialise(file);
}

QByteArray writePdf(const Image& image, const QByteArray& pdf) {
    setUpToolkit();
    DcmFileFormat file;
    DcmDataset& data = *file.getDataset();
    describe(data, image, UID_EncapsulatedPDFStorage, pdf);
    for (const DcmTagKey& required :
         {DCM_ContentDate, DCM_ContentTime, DCM_AcquisitionDateTime, DCM_ConceptNameCodeSequence}) {
        data.insertEmptyElement(required);
    }
    put(data, DCM_BurnedInAnnotation, "YES");
    put(data, DCM_DocumentTitle, image.title);
    put(data, DCM_MIMETypeOfEncapsulatedDocument, "application/pdf");
    data.putAndInsertUint32(DCM_EncapsulatedDocumentLength, static_cast<Uint32>(pdf.size()));
    data.putAndInsertUint8Array(DCM_EncapsulatedDocument, reinterpret_cast<const Uint8*>(pdf.constData()), pdf.size());
    return serialise(file);
}

std::string uidFor(QByteArrayView name) {
    // PS3.5 B.2: a UUID as a number under the root 2.25.
    OFUUID::BinaryRepresentation bits{};
    std::ranges::copy(QUuid::createUuidV5(QUuid(), name).toBytes().data, std::begin(bits.value));
    OFString uid;
    OFUUID(bits).toString(uid, OFUUID::ER_RepresentationOID);
    return {uid.c_str(), uid.size()};
}

} // namespace arcuate::dicom
