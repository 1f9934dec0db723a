#pragma once

#include "intake/Document.h"
#include "report/ReportContent.h"

namespace arcuate {

/// Opens the case's image at an index.
using DocumentSource = std::function<Outcome<Document>(std::size_t)>;

/// A PDF with selectable text: the reader's assessment, the images, and apart from both the model's output. It never
/// has a score that is for research only. Once signed, it has no starter model's score and no unconfirmed outline.
Outcome<QByteArray> makeReport(ReportContent content, const DocumentSource& documents);

} // namespace arcuate
