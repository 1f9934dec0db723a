#include "dicom/Dataset.h"

#include "dicom/Dicom.h"

#include <dcmtk/dcmdata/dcistrmb.h>
#include <dcmtk/dcmdata/dcrledrg.h>
#include <dcmtk/dcmjpeg/djdecode.h>
#include <dcmtk/dcmjpls/djdecode.h>
#include <dcmtk/oflog/oflog.h>

#include <mutex>

namespace arcuate::dicom {

bool startsLikeDicom(QByteArrayView start) {
    constexpr qsizetype preamble = 128;
    if (start.size() > preamble && start.sliced(preamble).startsWith("DICM")) {
        return true;
    }
    // A bare data set begins with a low element of group 0002 or 0008, in either byte order.
    const auto isFirstGroup = [](char byte) { return byte == 0x02 || byte == 0x08; };
    return start.size() > preamble && ((isFirstGroup(start[0]) && start[1] == 0 && start[3] == 0) ||
                                       (start[0] == 0 && isFirstGroup(start[1]) && start[2] == 0));
}

void setUpToolkit() {
    static std::once_flag once;
    std::call_once(once, [] {
        OFLog::configure(OFLogger::OFF_LOG_LEVEL);
        DcmRLEDecoderRegistration::registerCodecs();
        DJDecoderRegistration::registerCodecs();
        DJLSDecoderRegistration::registerCodecs();
    });
}

Outcome<std::unique_ptr<DcmFileFormat>> parse(const QByteArray& bytes) {
    setUpToolkit();
    DcmInputBufferStream stream;
    stream.setBuffer(bytes.constData(), bytes.size());
    stream.setEos();
    auto file = std::make_unique<DcmFileFormat>();
    file->transferInit();
    const OFCondition status = file->read(stream);
    file->transferEnd();
    if (status == EC_StreamNotifyClient || status == EC_InvalidStream) {
        return fail(Fault::DamagedDicom, "it ends in the middle of a value");
    }
    if (status.bad()) {
        return fail(Fault::DamagedDicom, status.text());
    }
    return file;
}

std::string rawText(DcmItem& item, const DcmTagKey& tag) {
    OFString value;
    item.findAndGetOFStringArray(tag, value);
    return QByteArrayView(value.c_str()).trimmed().toByteArray().toStdString();
}

int unsignedShort(DcmItem& item, const DcmTagKey& tag) {
    Uint16 value = 0;
    item.findAndGetUint16(tag, value);
    return value;
}

int frameCount(DcmItem& item) {
    Sint32 frames = 1;
    item.findAndGetSint32(DCM_NumberOfFrames, frames);
    return std::max(1, frames);
}

} // namespace arcuate::dicom
