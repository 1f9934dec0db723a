#pragma once

#include "clinical/Error.h"
#include "gaze/Recording.h"

// The text that SR Research's edf2asc writes.
namespace arcuate {

bool isEyeLink(const QString& text);

/// A recording for each trial, of the eye that has the trial's first fixation.
Outcome<std::vector<Recording>> parseEyeLink(const QString& text);

} // namespace arcuate
