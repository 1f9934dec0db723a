#pragma once

#include "clinical/Error.h"
#include "gaze/Recording.h"

namespace arcuate {

/// The recordings in an eye tracker's export, of which there is at least one. The content tells the format.
Outcome<std::vector<Recording>> readRecordings(const QString& path);

} // namespace arcuate
