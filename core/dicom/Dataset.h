#pragma once

#include "clinical/Error.h"

#include <QByteArray>
#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>

#include <memory>

// Shared by this library's sources only.
namespace arcuate::dicom {

/// Derivation Description of the objects that Arcuate draws itself.
constexpr std::string_view simulatedMark = "SIMULATED by Arcuate";

/// Registers the codecs and silences DCMTK's log, which quotes values from files.
void setUpToolkit();

Outcome<std::unique_ptr<DcmFileFormat>> parse(const QByteArray& bytes);

/// Without padding, in the file's own character set; empty if absent.
std::string rawText(DcmItem& item, const DcmTagKey& tag);

/// 0 if absent.
int unsignedShort(DcmItem& item, const DcmTagKey& tag);

int frameCount(DcmItem& item);

} // namespace arcuate::dicom
