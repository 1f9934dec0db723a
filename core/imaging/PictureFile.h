#pragma once

#include "imaging/Pixels.h"

// Plain JPEG, PNG and TIFF files, turned upright as their EXIF data asks.
namespace arcuate {

struct Extent {
    QSize size;
    int frames = 1;
    /// Whether `markedSimulated` marked it.
    bool simulated = false;
    bool lossy = false;
};

bool startsLikePicture(QByteArrayView start);

Outcome<Extent> measurePicture(const QByteArray& bytes);

/// `frame` counts from 0.
Outcome<cv::Mat> decodePicture(const QByteArray& bytes, int frame, int shortSide);

/// With a note that JPEG and PNG files keep.
QImage markedSimulated(QImage image);

/// `format` is one of Qt's, such as "png".
QByteArray encodePicture(const QImage& image, const char* format, int quality = -1);

} // namespace arcuate
