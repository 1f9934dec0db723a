#pragma once

#include "clinical/Image.h"
#include "imaging/Pixels.h"

namespace arcuate::dicom {

struct Header {
    /// Its kind is `Other` where the SOP class leaves that to the content. A PDF's size is not filled in.
    Image image;
    /// The encapsulated document, if the object is one.
    QByteArray pdf;
};

/// True also of files that lack the preamble.
bool startsLikeDicom(QByteArrayView start);

Outcome<Header> readHeader(const QByteArray& bytes);

/// `frame` counts from 0. Deeper pixels are brought to 8 bits through the file's own window.
Outcome<cv::Mat> decodeFrame(const QByteArray& bytes, int frame, int shortSide);

/// A Secondary Capture object. The image's bundle becomes its Study Instance UID.
QByteArray writePicture(const Image& image, const cv::Mat& rgb);

/// An Encapsulated PDF object.
QByteArray writePdf(const Image& image, const QByteArray& pdf);

/// A UID that is the same whenever the name is.
std::string uidFor(QByteArrayView name);

} // namespace arcuate::dicom
