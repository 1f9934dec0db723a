#pragma once

#include "report/Selection.h"

namespace arcuate {

/// Each eye's impression, annotated photograph, measurements, findings and values; then the plan and the signature.
void writeReaderSection(Page& page, const ReportContent& content, const Reading& reading, const Selection& selection,
                        const Pictures& pictures);

/// Those that have been measured more than once.
void writeTrends(Page& page, std::vector<Trend> trends);

} // namespace arcuate
