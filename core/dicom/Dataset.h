#pragma once

#include "clinical/Error.h"

#include <QByteArray>
#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>

#include "clinical/Image.h"
#include <array>
#include <dcmtk/dcmdata/dcsequen.h>
#include <memory>
#include <vector>

// Shared by this library's sources only.
namespace arcuate::dicom {

/// Derivation Description of the objects that Arcuate draws itself.
constexpr std::string_view simulatedMark = "SIMULATED by Arcuate";

/// Manufacturer's Model Name of the reports and annotated pictures that it writes.
constexpr std::string_view exportMark = "Arcuate workstation";

/// What `decodeFrame` reads, beyond the uncompressed syntaxes.
constexpr std::array compressedSyntaxes{EXS_JPEGProcess1,
                                        EXS_JPEGProcess14SV1,
                                        EXS_JPEGLSLossless,
                                        EXS_JPEG2000LosslessOnly,
                                        EXS_JPEG2000,
                                        EXS_RLELossless,
                                        EXS_JPEGProcess2_4,
                                        EXS_JPEGProcess14,
                                        EXS_JPEGLSLossy,
                                        EXS_HighThroughputJPEG2000LosslessOnly,
                                        EXS_HighThroughputJPEG2000withRPCLOptionsLosslessOnly,
                                        EXS_HighThroughputJPEG2000};

/// Registers the codecs and silences DCMTK's log, which quotes values from files.
void setUpToolkit();

/// Large values stay in `bytes` until they are asked for.
Outcome<std::unique_ptr<DcmFileFormat>> parse(const QByteArray& bytes);

/// With a new meta header, and in the syntax that it came in, but never deflated.
Outcome<QByteArray> serialise(DcmFileFormat& file);

/// An item's elements, or a sequence's items.
template <typename Child>
std::vector<Child*> childrenOf(DcmObject& parent) {
    std::vector<Child*> children;
    for (DcmObject* child = parent.nextInContainer(nullptr); child != nullptr; child = parent.nextInContainer(child)) {
        children.push_back(dynamic_cast<Child*>(child));
    }
    return children;
}

/// Without padding, in the file's own character set; empty if absent.
std::string rawText(DcmItem& item, const DcmTagKey& tag);

/// The same in UTF-8. An item has the character set of the nearest item around it that names one.
std::string text(DcmItem& item, const DcmTagKey& tag);

void put(DcmItem& item, const DcmTagKey& tag, std::string_view value);

/// YYYYMMDD, or empty.
std::string dateText(std::optional<Date> date);

Visit readVisit(DcmItem& item);

/// Whom it is of, and when.
void putVisit(DcmItem& item, const Visit& visit);

/// Null where no laterality can be stated.
const char* lateralityOf(Eye eye);

/// 0 if absent.
int unsignedShort(DcmItem& item, const DcmTagKey& tag);

int frameCount(DcmItem& item);

/// One frame's stream; empty if the pixels are not compressed, or it is not there.
QByteArray compressedFrame(DcmDataset& data, int frame);
/// Replaces the pixels by these streams of the same syntax, one fragment a frame.
void putCompressedFrames(DcmDataset& data, const std::vector<QByteArray>& streams);

} // namespace arcuate::dicom
