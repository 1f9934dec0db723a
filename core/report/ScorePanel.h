#pragma once

#include "drawing/Picture.h"
#include "report/Page.h"

namespace arcuate {

constexpr double scorePanelHeight = 540;

/// What the models made of one photograph: its disc close up, the score and the measurements, or why there are none.
void writeScorePanel(Page& page, const QRectF& box, const Picture& picture, const Result& result, Eye recorded);

} // namespace arcuate
