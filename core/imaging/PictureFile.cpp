#include "imaging/PictureFile.h"

#include "imaging/Jpeg.h"

#include <QBuffer>
#include <QDataStream>
#include <QImageReader>

namespace arcuate {
namespace {

constexpr QLatin1StringView noteKey("Arcuate");
constexpr QLatin1StringView simulatedNote("simulated");

bool isJpeg(QByteArrayView start) {
    return start.startsWith("\xFF\xD8\xFF");
}

bool isTiff(QByteArrayView start) {
    return start.startsWith(QByteArrayView("II*\0", 4)) || start.startsWith(QByteArrayView("MM\0*", 4));
}

/// Follows the chain of directories, because libtiff takes a chain that is cut short for a shorter document.
Outcome<int> countTiffPages(const QByteArray& bytes) {
    constexpr qint64 entryBytes = 12;
    QDataStream stream(bytes);
    stream.setByteOrder(bytes.startsWith("II") ? QDataStream::LittleEndian : QDataStream::BigEndian);
    quint32 next = 0;
    stream >> next >> next;
    int pages = 0;
    for (; next != 0 && pages <= mostFrames; ++pages) {
        quint16 entries = 0;
        const bool inside = next < bytes.size() && stream.device()->seek(next);
        (stream >> entries).skipRawData(entries * entryBytes);
        if (!inside || (stream >> next).status() != QDataStream::Ok) {
            return fail(Fault::DamagedPicture, "a page is missing");
        }
    }
    return pages;
}

struct Reader {
    explicit Reader(const QByteArray& bytes) {
        // checkLimits guards the size; Qt's own limit would refuse large pictures that pass it.
        static const bool unlimited = (QImageReader::setAllocationLimit(0), true);
        Q_UNUSED(unlimited)
        buffer.setData(bytes);
        picture.setDevice(&buffer);
        picture.setAutoTransform(true);
    }

    [[nodiscard]] std::unexpected<Error> damage() const {
        return fail(Fault::DamagedPicture, picture.errorString().toStdString());
    }

    QBuffer buffer;
    QImageReader picture;
};

cv::Mat upright(cv::Mat rgb, QImageIOHandler::Transformations turn) {
    if (turn.testFlag(QImageIOHandler::TransformationMirror)) {
        cv::flip(rgb, rgb, 1);
    }
    if (turn.testFlag(QImageIOHandler::TransformationFlip)) {
        cv::flip(rgb, rgb, 0);
    }
    if (turn.testFlag(QImageIOHandler::TransformationRotate90)) {
        cv::rotate(rgb.clone(), rgb, cv::ROTATE_90_CLOCKWISE);
    }
    return rgb;
}

} // namespace

bool startsLikePicture(QByteArrayView start) {
    return isJpeg(start) || start.startsWith("\x89PNG") || isTiff(start);
}

Outcome<Extent> measurePicture(const QByteArray& bytes) {
    const Outcome<int> frames = isTiff(bytes) ? countTiffPages(bytes) : 1;
    if (!frames) {
        return std::unexpected(frames.error());
    }
    const Reader reader(bytes);
    const QSize size = reader.picture.size();
    if (size.isEmpty()) {
        return fail(Fault::DamagedPicture, "no size in its header");
    }
    const bool turned = reader.picture.transformation().testFlag(QImageIOHandler::TransformationRotate90);
    return Extent{.size = turned ? size.transposed() : size,
                  .frames = *frames,
                  .simulated = reader.picture.text(noteKey) == simulatedNote,
                  .lossy = isJpeg(bytes)};
}

Outcome<cv::Mat> decodePicture(const QByteArray& bytes, int frame, int shortSide) {
    Reader reader(bytes);
    if (isJpeg(bytes) && reader.picture.imageFormat() != QImage::Format_CMYK8888) {
        return decodeJpeg(bytes, shortSide).transform([&](const cv::Mat& rgb) {
            return upright(rgb, reader.picture.transformation());
        });
    }
    if (frame > 0 && !reader.picture.jumpToImage(frame)) {
        return reader.damage();
    }
    const QSize size = reader.picture.size();
    return checkLimits(size.width(), size.height()).and_then([&]() -> Outcome<cv::Mat> {
        const QImage image = reader.picture.read();
        if (image.isNull()) {
            return reader.damage();
        }
        return toMat(image);
    });
}

QImage markedSimulated(QImage image) {
    image.setText(noteKey, simulatedNote);
    return image;
}

QByteArray encodePicture(const QImage& image, const char* format, int quality) {
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

} // namespace arcuate
