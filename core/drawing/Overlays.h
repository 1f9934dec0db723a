#pragma once

#include "drawing/Heat.h"
#include "drawing/Picture.h"

#include <QPainter>

// The one painter of model output, for the screen and the page.
namespace arcuate {

struct Overlays {
    /// Scaled to its own peak, inside the boundary of the model's crop.
    bool attention = true;
    /// Of the disc and the cup.
    bool outlines = true;
    /// Of the attention, and of gaze.
    double opacity = 0.6;
};

void paintOverlays(QPainter& painter, const QRectF& imageRect, const Result& result, const Overlays& overlays,
                   double lineWidth);

void paintDisc(QPainter& painter, const QRectF& imageRect, const Disc& disc, double lineWidth);

/// Fills the box with the disc and a little around it.
void paintCloseUp(QPainter& painter, const QRectF& box, const Picture& picture, const Disc& disc, bool outlines,
                  double density, const Adjustments& adjustments = {});

struct VoteColours {
    QColor scale;
    QColor dots;
};

/// Votes as dots, stacked where they would overlap, above a scale from 0 to 100 that marks their mean and the
/// threshold. The painter's font sets the size.
void paintVotes(QPainter& painter, const QRectF& box, const Result& result, const VoteColours& colours);

} // namespace arcuate
