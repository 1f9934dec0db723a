#pragma once

#include "report/Page.h"
#include "wording/ScoreWording.h"

namespace arcuate {

constexpr double scorePanelHeight = 540;
/// For a result without outlines.
constexpr double bareScorePanelHeight = 330;
constexpr double closeUpSide = 290;

/// What the models made of one photograph: the score and the disc's measurements, or why there are none.
void writeScorePanel(Page& page, const QRectF& box, const Picture& picture, const Result& result, Eye recorded);

/// A disc close up with its outlines, beside the facts.
void writeDiscPanel(Page& page, const QRectF& box, const Picture& picture, const Disc& disc,
                    const QList<ScoreWording::Fact>& facts);

void writeAsymmetry(Page& page, double difference);

} // namespace arcuate
