#pragma once

#include "archive/Transaction.h"
#include "clinical/Mask.h"

namespace arcuate {

Clearances readClearances(const ReadTransaction& records, const std::string& image);
/// What was last drawn for pages of this layout, as a start for the next.
Mask maskOfLayout(const ReadTransaction& records, const std::string& layout);

/// The user's word that these pages name nobody under the mask, or with none, the taking back of it.
void setCleared(WriteTransaction& records, const std::vector<MaskablePage>& pages, const std::optional<Mask>& mask);

} // namespace arcuate
