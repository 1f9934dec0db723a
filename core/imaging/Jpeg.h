#pragma once

#include "imaging/Pixels.h"

namespace arcuate {

/// What the container says of a JPEG stream's three components.
enum class JpegColour : std::uint8_t { Unstated, YCbCr, Rgb };

/// Decodes 8-bit JPEG, at 1/2, 1/4 or 1/8 where `shortSide` allows. Unlike OpenCV's and Qt's decoders, it refuses
/// a stream that is cut short, and does not paint the rest grey.
Outcome<cv::Mat> decodeJpeg(QByteArrayView bytes, int shortSide, JpegColour colour = JpegColour::Unstated);

} // namespace arcuate
