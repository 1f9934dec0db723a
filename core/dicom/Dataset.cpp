#include "dicom/Dataset.h"

#include "dicom/Dicom.h"

#include <dcmtk/dcmdata/dcistrmb.h>
#include <dcmtk/dcmdata/dcrledrg.h>
#include <dcmtk/dcmjpeg/djdecode.h>
#include <dcmtk/dcmjpls/djdecode.h>
#include <dcmtk/oflog/oflog.h>

#include <QString>
#include <dcmtk/dcmdata/dcostrmb.h>
#include <dcmtk/dcmdata/dcspchrs.h>
#include <format>
#include <mutex>

namespace arcuate::dicom {

namespace {

/// Lets DCMTK pass over large values and come back for a part of them, as it does in a file.
class MemoryStream : public DcmInputBufferStream {
public:
    MemoryStream(QByteArray bytes, qsizetype start) : bytes_(std::move(bytes)), start_(start) {
        setBuffer(bytes_.constData() + start, bytes_.size() - start);
        setEos();
    }

    OFCondition installCompressionFilter(E_StreamCompression filter) override {
        deflated_ = true;
        return DcmInputBufferStream::installCompressionFilter(filter);
    }

    [[nodiscard]] DcmInputStreamFactory* newFactory() const override {
        return deflated_ ? nullptr : new Bookmark(bytes_, start_ + tell());
    }

private:
    class Bookmark : public DcmInputStreamFactory {
    public:
        Bookmark(QByteArray bytes, qsizetype place) : bytes_(std::move(bytes)), place_(place) {}

        [[nodiscard]] DcmInputStream* create() const override { return new MemoryStream(bytes_, place_); }
        [[nodiscard]] DcmInputStreamFactory* clone() const override { return new Bookmark(bytes_, place_); }
        [[nodiscard]] DcmInputStreamFactoryType ident() const override { return DFT_DcmInputTempFileStreamFactory; }

    private:
        QByteArray bytes_;
        qsizetype place_;
    };

    QByteArray bytes_;
    qsizetype start_;
    bool deflated_ = false;
};

} // namespace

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
    MemoryStream stream(bytes, 0);
    auto file = std::make_unique<DcmFileFormat>();
    file->transferInit();
    const OFCondition status = file->read(stream);
    file->transferEnd();
    if (status == EC_StreamNotifyClient || status == EC_InvalidStream) {
        return fail(Fault::DicomCutShort);
    }
    if (status.bad()) {
        return fail(Fault::DamagedDicom, status.text());
    }
    return file;
}

Outcome<QByteArray> serialise(DcmFileFormat& file) {
    const DcmXfer original(file.getDataset()->getOriginalXfer());
    const bool kept = original.isValid() && !original.isDatasetCompressed();
    QByteArray bytes;
    std::vector<char> chunk(1 << 16);
    DcmOutputBufferStream stream(chunk.data(), std::ssize(chunk));
    file.transferInit();
    OFCondition status = EC_StreamNotifyClient;
    while (status == EC_StreamNotifyClient) {
        status = file.write(stream, kept ? original.getXfer() : EXS_LittleEndianExplicit, EET_ExplicitLength, nullptr);
        void* start = nullptr;
        offile_off_t length = 0;
        stream.flushBuffer(start, length);
        bytes.append(static_cast<const char*>(start), length);
    }
    file.transferEnd();
    if (status.bad()) {
        return fail(Fault::DamagedDicom, status.text());
    }
    return bytes;
}

std::string rawText(DcmItem& item, const DcmTagKey& tag) {
    OFString value;
    item.findAndGetOFStringArray(tag, value);
    return QByteArrayView(value.c_str()).trimmed().toByteArray().toStdString();
}

std::string text(DcmItem& item, const DcmTagKey& tag) {
    std::string raw = rawText(item, tag);
    if (std::ranges::all_of(raw, [](char byte) { return byte >= ' ' && byte <= '~'; })) {
        return raw;
    }
    DcmItem* owner = &item;
    while (!owner->tagExists(DCM_SpecificCharacterSet) && owner->getParentItem() != nullptr) {
        owner = owner->getParentItem();
    }
    std::string sets = rawText(*owner, DCM_SpecificCharacterSet);
    // Writers switch back to ASCII without declaring it, which DCMTK refuses.
    if (sets.contains('\\') && !sets.starts_with('\\') && !sets.contains("IR 6")) {
        sets += "\\ISO 2022 IR 6";
    }
    DcmSpecificCharacterSet converter;
    OFString converted;
    if (converter.selectCharacterSet(sets.c_str()).good() &&
        converter.convertString(raw.data(), raw.size(), converted, "\\^=").good() &&
        QByteArrayView(converted.c_str()).isValidUtf8()) {
        return {converted.c_str(), converted.size()};
    }
    // Latin-1 maps every byte, so names that differ stay different.
    return QString::fromLatin1(raw).toStdString();
}

void put(DcmItem& item, const DcmTagKey& tag, std::string_view value) {
    item.putAndInsertOFStringArray(tag, OFString(value.data(), value.size()));
}

std::string dateText(std::optional<Date> date) {
    return date ? std::format("{:%Y%m%d}", *date) : std::string();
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
