#include "dicom/Writing.h"

#include "dicom/Modules.h"

#include <QUuid>
#include <dcmtk/dcmdata/dcuid.h>
#include <dcmtk/ofstd/ofuuid.h>

namespace arcuate::dicom {

namespace {

/// An object that has no UID yet is named after its content.
void putCapture(DcmItem& data, Image image, const char* sopClass, const char* modality, QByteArrayView content,
                const Provenance& provenance) {
    if (image.uid.empty()) {
        image.uid = uidFor(QByteArray::fromStdString(image.bundle + code(image.eye)).append(content));
    }
    putModules(data, image, sopClass, modality, provenance);
    put(data, DCM_ConversionType, "WSD");
    if (const char* letter = lateralityOf(image.eye)) {
        put(data, DCM_ImageLaterality, letter);
    }
}

void putSources(DcmItem& data, const DcmTagKey& sequence, const std::vector<Reference>& sources) {
    constexpr int append = -2;
    for (const Reference& source : sources) {
        DcmItem* item = nullptr;
        data.findOrCreateSequenceItem(sequence, item, append);
        put(*item, DCM_ReferencedSOPClassUID, source.sopClass);
        put(*item, DCM_ReferencedSOPInstanceUID, source.instance);
    }
}

} // namespace

QByteArray writePicture(const Image& image, const cv::Mat& rgb, const Provenance& provenance) {
    setUpToolkit();
    const cv::Mat packed = rgb.clone();
    const QByteArrayView samples(packed.data, packed.dataend);
    DcmFileFormat file;
    DcmDataset& data = *file.getDataset();
    putCapture(data, image, UID_SecondaryCaptureImageStorage, "OT", samples, provenance);
    // A document is no image, so it is listed apart.
    for (const Reference& source : provenance.sources) {
        putSources(data,
                   source.sopClass == UID_EncapsulatedPDFStorage ? DCM_SourceInstanceSequence : DCM_SourceImageSequence,
                   {source});
    }
    data.insertEmptyElement(DCM_PatientOrientation);
    if (lateralityOf(image.eye) == nullptr) {
        data.insertEmptyElement(DCM_Laterality);
    }
    if (image.ownExport) {
        put(data, DCM_ImageType, "DERIVED\\SECONDARY");
        put(data, DCM_BurnedInAnnotation, "YES");
    }
    if (image.lossy) {
        put(data, DCM_LossyImageCompression, "01");
    }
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
    return serialise(file).value();
}

QByteArray writePdf(const Image& image, const QByteArray& pdf, const Provenance& provenance) {
    setUpToolkit();
    DcmFileFormat file;
    DcmDataset& data = *file.getDataset();
    putCapture(data, image, UID_EncapsulatedPDFStorage, "DOC", pdf, provenance);
    putSources(data, DCM_SourceInstanceSequence, provenance.sources);
    data.insertEmptyElement(DCM_AcquisitionDateTime);
    data.insertEmptyElement(DCM_ConceptNameCodeSequence);
    put(data, DCM_BurnedInAnnotation, "YES");
    put(data, DCM_VerificationFlag, provenance.isSigned ? "VERIFIED" : "UNVERIFIED");
    put(data, DCM_DocumentTitle, image.title);
    put(data, DCM_MIMETypeOfEncapsulatedDocument, "application/pdf");
    data.putAndInsertUint32(DCM_EncapsulatedDocumentLength, static_cast<Uint32>(pdf.size()));
    data.putAndInsertUint8Array(DCM_EncapsulatedDocument, reinterpret_cast<const Uint8*>(pdf.constData()), pdf.size());
    return serialise(file).value();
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
