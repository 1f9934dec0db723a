#pragma once

#include "clinical/Case.h"
#include "intake/Document.h"

#include <functional>

namespace arcuate {

/// Opens the case's image at an index.
using DocumentSource = std::function<Outcome<Document>(std::size_t)>;

/// A case as a PDF with selectable text: one page, and another for each image that has gaze or a report model's
/// attention. With no `results`, it has no model output, and it never has a score that is for research only.
Outcome<QByteArray> makeReport(const Case& study, std::span<const Result> results, const DocumentSource& documents,
                               const std::vector<Gaze>& gaze = {});

} // namespace arcuate
