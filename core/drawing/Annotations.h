#pragma once

#include "clinical/Annotation.h"

#include <QPainter>

namespace arcuate {

/// Those on this frame, with the calliper's lengths. The painter's font sets the size of words and lines.
void paintAnnotations(QPainter& painter, const QRectF& imageRect, const Image& image, int frame, const Marks& marks);

/// The points by which an annotation or an outline can be taken hold of.
void paintGrips(QPainter& painter, const QRectF& imageRect, const std::vector<Point>& grips);

/// Where a text annotation's words stand, in that font.
QRectF labelBox(const QFontMetricsF& font, const QRectF& imageRect, Point corner, const QString& text);

} // namespace arcuate
