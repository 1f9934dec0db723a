#pragma once

#include "archive/Transaction.h"

namespace arcuate {

/// Earlier results are kept.
void addResults(WriteTransaction& records, std::span<const Result> results);

/// The newest result of each image that has one.
std::vector<Result> latestResults(const ReadTransaction& records, const Case& study);

} // namespace arcuate
