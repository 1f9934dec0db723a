#pragma once

#include "clinical/Error.h"
#include "gaze/Recording.h"

namespace arcuate {

/// Reads a table in any of the formats in Formats.h.
Outcome<std::vector<Recording>> parseTableExport(const QString& text);

} // namespace arcuate
