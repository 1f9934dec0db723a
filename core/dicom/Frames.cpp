#include "dicom/Dataset.h"
#include "dicom/Dicom.h"
#include "dicom/Jpeg2000.h"
#include "imaging/Jpeg.h"

#include <dcmtk/dcmdata/dcpixel.h>
#include <dcmtk/dcmdata/dcpixseq.h>
#include <dcmtk/dcmdata/dcpxitem.h>
#include <dcmtk/dcmimage/diregist.h>
#include <dcmtk/dcmimgle/dcmimage.h>
#include <opencv2/imgproc.hpp>

namespace arcuate::dicom {
namespace {

cv::Size frameSize(DcmItem& data) {
    return {unsignedShort(data, DCM_Columns), unsignedShort(data, DCM_Rows)};
}

QByteArrayView bytesOf(DcmPixelItem& item) {
    Uint8* start = nullptr;
    item.getUint8Array(start);
    return {start, start != nullptr ? static_cast<qsizetype>(item.getLength()) : 0};
}

bool startsFrame(QByteArrayView fragment) {
    return fragment.startsWith("\xFF\xD8") || fragment.startsWith("\xFF\x4F\xFF\x51") ||
           fragment.startsWith(QByteArrayView("\0\0\0\x0CjP", 6));
}

/// DCMTK would paint missing pixels black.
bool holdsAllPixels(DcmDataset& data) {
    DcmElement* pixels = nullptr;
    data.findAndGetElement(DCM_PixelData, pixels);
    const bool halvedChroma = rawText(data, DCM_PhotometricInterpretation).ends_with("_422");
    const std::int64_t samples = halvedChroma ? 2 : unsignedShort(data, DCM_SamplesPerPixel);
    const std::int64_t bits =
        samples * frameSize(data).area() * frameCount(data) * unsignedShort(data, DCM_BitsAllocated);
    return pixels != nullptr && std::int64_t{8} * pixels->getLength() >= bits;
}

void chooseWindow(DicomImage& image) {
    if (image.setWindow(0) == 0 && image.setVoiLut(0) == 0 && image.getDepth() > 8) {
        image.setMinMaxWindow();
    }
}

Outcome<cv::Mat> renderWithToolkit(DcmDataset& data, E_TransferSyntax syntax, int frame) {
    if (DcmXfer(syntax).usesEncapsulatedFormat()) {
        // DCMTK cannot find a later frame among fragments that have no offset table.
        putCompressedFrames(data, {compressedFrame(data, std::exchange(frame, 0))});
        put(data, DCM_NumberOfFrames, "1");
    } else if (!holdsAllPixels(data)) {
        return fail(Fault::DamagedDicom, "it holds fewer pixels than it claims");
    }
    DicomImage image(&data, syntax, CIF_UsePartialAccessToPixelData, frame, 1);
    const bool grey = image.isMonochrome() != 0;
    if (grey) {
        chooseWindow(image);
    }
    cv::Mat pixels(static_cast<int>(image.getHeight()), static_cast<int>(image.getWidth()), grey ? CV_8UC1 : CV_8UC3);
    if (image.getStatus() != EIS_Normal ||
        image.getOutputData(pixels.data, pixels.total() * pixels.elemSize(), 8) == 0) {
        return fail(Fault::UndecodablePixels, DcmXfer(syntax).getXferName());
    }
    if (grey) {
        cv::cvtColor(pixels, pixels, cv::COLOR_GRAY2RGB);
    }
    return pixels;
}

/// Hands the decoded samples back to DCMTK, so that windows, palettes and colour models are applied in one place.
Outcome<cv::Mat> renderJpeg2000(DcmDataset& data, int frame) {
    const auto samples =
        decodeJpeg2000(compressedFrame(data, frame), frameSize(data), unsignedShort(data, DCM_SamplesPerPixel));
    if (!samples) {
        return samples;
    }
    const std::string colours = rawText(data, DCM_PhotometricInterpretation);
    if (colours == "YBR_RCT" || colours == "YBR_ICT") {
        data.putAndInsertString(DCM_PhotometricInterpretation, "RGB");
    }
    data.putAndInsertString(DCM_NumberOfFrames, "1");
    data.putAndInsertUint16(DCM_BitsAllocated, 16);
    data.putAndInsertUint16(DCM_PlanarConfiguration, 0);
    data.putAndInsertUint16Array(DCM_PixelData, samples->ptr<Uint16>(), samples->total() * samples->channels());
    return renderWithToolkit(data, EXS_LittleEndianExplicit, 0);
}

Outcome<cv::Mat> renderColourJpeg(DcmDataset& data, int frame, int shortSide) {
    const bool taggedRgb = rawText(data, DCM_PhotometricInterpretation) == "RGB";
    return decodeJpeg(compressedFrame(data, frame), shortSide, taggedRgb ? JpegColour::Rgb : JpegColour::YCbCr);
}

} // namespace

QByteArray compressedFrame(DcmDataset& data, int frame) {
    DcmElement* element = nullptr;
    data.findAndGetElement(DCM_PixelData, element);
    auto* pixels = dynamic_cast<DcmPixelData*>(element);
    DcmPixelSequence* sequence = nullptr;
    if (pixels == nullptr || pixels->getEncapsulatedRepresentation(data.getOriginalXfer(), nullptr, sequence).bad()) {
        return {};
    }
    const std::vector<DcmPixelItem*> items = childrenOf<DcmPixelItem>(*sequence);
    const int frames = frameCount(data);
    // The first item is the offset table. It may be empty, and a frame may span fragments (PS3.5 A.4), so go by the
    // streams' own markers.
    if (std::ssize(items) == frames + 1) {
        return bytesOf(*items.at(frame + 1)).toByteArray();
    }
    QByteArray stream;
    int current = -1;
    for (std::size_t index = 1; index < items.size() && current <= frame; ++index) {
        const QByteArrayView fragment = bytesOf(*items[index]);
        current += frames > 1 && startsFrame(fragment) ? 1 : 0;
        if (frames == 1 || current == frame) {
            stream += fragment;
        }
    }
    return stream;
}

void putCompressedFrames(DcmDataset& data, const std::vector<QByteArray>& streams) {
    auto* sequence = new DcmPixelSequence(DCM_PixelSequenceTag);
    auto* pixels = new DcmPixelData(DCM_PixelData);
    sequence->insert(new DcmPixelItem(DCM_PixelItemTag));
    for (const QByteArray& stream : streams) {
        auto* item = new DcmPixelItem(DCM_PixelItemTag);
        item->putUint8Array(reinterpret_cast<const Uint8*>(stream.constData()), stream.size());
        sequence->insert(item);
    }
    pixels->putOriginalRepresentation(data.getOriginalXfer(), nullptr, sequence);
    data.insert(pixels, OFTrue);
}

Outcome<cv::Mat> decodeFrame(const QByteArray& bytes, int frame, int shortSide) {
    const auto file = parse(bytes);
    if (!file) {
        return std::unexpected(file.error());
    }
    DcmDataset& data = *(*file)->getDataset();
    const E_TransferSyntax syntax = data.getOriginalXfer();
    switch (syntax) {
    case EXS_JPEG2000LosslessOnly:
    case EXS_JPEG2000:
    case EXS_HighThroughputJPEG2000LosslessOnly:
    case EXS_HighThroughputJPEG2000withRPCLOptionsLosslessOnly:
    case EXS_HighThroughputJPEG2000: return renderJpeg2000(data, frame);
    case EXS_JPEGProcess1:
    case EXS_JPEGProcess2_4:
        if (unsignedShort(data, DCM_SamplesPerPixel) == 3 && unsignedShort(data, DCM_BitsAllocated) == 8) {
            return renderColourJpeg(data, frame, shortSide);
        }
        [[fallthrough]];
    default: return renderWithToolkit(data, syntax, frame);
    }
}

} // namespace arcuate::dicom
