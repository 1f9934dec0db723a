#pragma once

#include "report/Selection.h"

namespace arcuate {

/// The photographs that stand for the eyes, with the model's attention, scores and legends if the report has those.
void writeScoredPhotographs(Page& page, const ReportContent& content, const Selection& selection,
                            const Pictures& pictures);

/// The same with the documents' scores, under a heading that sets them apart from the reader's words.
void writeModelSection(Page& page, const ReportContent& content, const Selection& selection, const Pictures& pictures);

} // namespace arcuate
