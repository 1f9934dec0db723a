#pragma once

#include "clinical/Error.h"

#include <QByteArray>
#include <opencv2/core.hpp>

namespace arcuate::dicom {

/// The stored samples of a JPEG 2000 or HTJ2K stream, which DCMTK cannot decode, as 16-bit words.
/// A stream of any other size than the header's is refused before it is decoded.
Outcome<cv::Mat> decodeJpeg2000(QByteArrayView bytes, cv::Size size, int samplesPerPixel);

} // namespace arcuate::dicom
