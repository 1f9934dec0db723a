#pragma once

#include "archive/Transaction.h"

namespace arcuate {

/// One of the same origin on the same frame is replaced, so that importing it again corrects it.
void addGaze(WriteTransaction& records, std::span<const Gaze> recordings);

/// A removed recording is hidden, and its row is kept.
void setGazeRemoved(WriteTransaction& records, std::int64_t id, bool removed);

/// In order of arrival.
std::vector<Gaze> gazeOfCase(const ReadTransaction& records, const Case& study);

/// The references from other images of this layout and eye, carried to the sheet.
std::vector<Gaze> referencesFor(const ReadTransaction& records, const std::string& image, const Sheet& sheet);

} // namespace arcuate
