#pragma once

#include "clinical/Case.h"
#include "intake/Document.h"

#include <functional>

namespace arcuate {

/// Opens the case's image at an index.
using DocumentSource = std::function<Outcome<Document>(std::size_t)>;

/// A case as a one-page PDF with selectable text. With no `results`, it has no model output.
Outcome<QByteArray> makeReport(const Case& study, std::span<const Result> results, const DocumentSource& documents);

} // namespace arcuate
