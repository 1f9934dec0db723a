#pragma once

#include "clinical/Result.h"

#include <QPainter>

// The one painter of model output, for the screen and the page.
namespace arcuate {

constexpr double defaultOverlayOpacity = 0.6;

/// The map, scaled to its own peak, and the boundary of the region that it covers.
void paintAttention(QPainter& painter, const QRectF& imageRect, const HeatMap& map, double opacity, double lineWidth);

/// The colours of attention, from least to most.
void paintAttentionScale(QPainter& painter, const QRectF& box);

struct VoteColours {
    QColor scale;
    QColor dots;
};

/// Votes as dots, stacked where they would overlap, above a scale from 0 to 100 that marks their mean.
/// The painter's font sets the size.
void paintVotes(QPainter& painter, const QRectF& box, const Result& result, const VoteColours& colours);

} // namespace arcuate
