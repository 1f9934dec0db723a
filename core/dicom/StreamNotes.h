#pragma once

#include <QByteArray>
#include <optional>

namespace arcuate::dicom {

/// A JPEG, JPEG-LS or JPEG 2000 stream with the same pixels, but no comments, EXIF data, thumbnails, wrapper or
/// trailer. Absent if it is none of these, or is cut short.
std::optional<QByteArray> withoutNotes(QByteArrayView stream);

} // namespace arcuate::dicom
