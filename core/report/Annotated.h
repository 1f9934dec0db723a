// A reader's marks burned into a picture, for viewers that know nothing of them.
#pragma once

#include "intake/Document.h"
#include "report/ReportContent.h"

namespace arcuate {

/// Every frame that has an annotation or confirmed outlines.
std::vector<Figure> markedFigures(const Signature& signature);

/// Above a strip that says which eye it is, and who signed it.
Outcome<cv::Mat> drawAnnotated(const Signature& signature, Figure figure, const Document& document);

} // namespace arcuate
