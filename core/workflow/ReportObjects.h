// A report as DICOM objects. The same report always gives the same UIDs, so a second sending makes no duplicates.
#pragma once

#include "clinical/Pacs.h"
#include "report/Report.h"

namespace arcuate {

struct DicomObject {
    std::string uid;
    QByteArray bytes;
};

/// A finished report, and what it was made from.
struct Packing {
    /// Of a report that is not signed, only its images count.
    Signature signature;
    bool isSigned = false;
    QByteArray pdf;
    std::string organisation;
    /// The hash of the report that an addendum amends.
    std::optional<std::string> amends;
    Enclosures enclosures{.structuredReport = false, .annotatedImages = false};
};

/// The PDF comes first. They join the images' study, unless its patient or date was corrected: a PACS would file them
/// under the header's, so they then form a study of their own.
Outcome<std::vector<DicomObject>> packReport(const Packing& packing, const DocumentSource& documents);

/// The Encapsulated PDF object alone.
Outcome<QByteArray> encapsulate(const Packing& packing, const DocumentSource& documents);

/// Whether `packReport` made an object for the report with this hash.
bool isPackedWith(const std::string& report, const std::string& uid);

} // namespace arcuate
