#include "drawing/Overlays.h"

#include "drawing/Viewport.h"

#include <algorithm>

namespace arcuate {
namespace {

void paintCropBoundary(QPainter& painter, const QRectF& imageRect, const Region& crop, double opacity,
                       double lineWidth) {
    painter.save();
    painter.setClipRect(imageRect, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(opacity);
    painter.setPen(QPen(QColor(190, 245, 255), lineWidth, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(regionIn(imageRect, crop));
    painter.restore();
}

/// A dark edge keeps a light line visible on a pale disc.
void paintOutline(QPainter& painter, const QRectF& imageRect, const Outline& outline, const QColor& colour,
                  double lineWidth) {
    QPolygonF polygon;
    for (const Point& point : outline) {
        polygon << pointIn(imageRect, point);
    }
    painter.save();
    painter.setClipRect(imageRect, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [ink, width] : {std::pair(QColor(0, 0, 0, 70), 2.2 * lineWidth), {colour, lineWidth}}) {
        painter.setPen(QPen(ink, width));
        painter.drawPolygon(polygon);
    }
    painter.restore();
}

} // namespace

void paintOverlays(QPainter& painter, const QRectF& imageRect, const Result& result, const Overlays& overlays,
                   double lineWidth) {
    if (overlays.attention && !result.attention.weights.empty()) {
        paintHeat(painter, imageRect, result.attention, HeatColours::Attention, overlays.opacity);
        if (result.sheet) {
            paintContours(painter, imageRect, result.attention, HeatColours::Attention, overlays.opacity);
        } else {
            paintCropBoundary(painter, imageRect, result.attention.region, overlays.opacity, lineWidth);
        }
    }
    if (overlays.outlines && result.disc) {
        paintDisc(painter, imageRect, *result.disc, lineWidth);
    }
}

void paintDisc(QPainter& painter, const QRectF& imageRect, const Disc& disc, double lineWidth) {
    paintOutline(painter, imageRect, disc.margin, Qt::white, lineWidth);
    paintOutline(painter, imageRect, disc.cup, QColor(20, 60, 190), lineWidth);
}

void paintCloseUp(QPainter& painter, const QRectF& box, const Picture& picture, const Disc& disc, bool outlines,
                  double density, const Adjustments& adjustments) {
    const QRectF imageRect = picture.paintRegion(painter, box, bounds(disc.margin).scaled(1.6), density, adjustments);
    if (outlines) {
        painter.save();
        painter.setClipRect(box, Qt::IntersectClip);
        paintDisc(painter, imageRect, disc, box.height() / 130);
        painter.restore();
    }
}

void paintVotes(QPainter& painter, const QRectF& box, const Result& result, const VoteColours& colours) {
    const double text = QFontMetricsF(painter.font(), painter.device()).height();
    const double radius = text * 0.2;
    const QRectF plot = box.adjusted(radius + 1, 0, -radius - 1, -text * 1.4);
    const auto xOf = [&](double probability) { return plot.left() + (probability * plot.width()); };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours.scale, text / 16));
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    for (const double tick : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        painter.drawLine(QLineF(xOf(tick), plot.bottom(), xOf(tick), plot.bottom() + radius));
    }
    for (const auto& [label, side] :
         {std::pair("0", Qt::AlignLeft), {"50", Qt::AlignHCenter}, {"100", Qt::AlignRight}}) {
        painter.drawText(box, static_cast<int>(side | Qt::AlignBottom), QString::fromLatin1(label));
    }
    painter.setPen(QPen(colours.scale, text / 16, Qt::DashLine));
    painter.drawLine(QLineF(xOf(decisionThreshold), plot.top(), xOf(decisionThreshold), plot.bottom()));

    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.dots);
    const double rowHeight = std::min(2.2 * radius, (plot.height() - (3 * radius)) / std::ssize(result.votes));
    std::vector<double> votes = result.votes;
    std::ranges::sort(votes);
    std::vector<double> rowEnds;
    for (const double vote : votes) {
        auto row = std::ranges::find_if(rowEnds, [&](double end) { return end + (2.1 * radius) <= xOf(vote); });
        row = row == rowEnds.end() ? rowEnds.insert(row, 0) : row;
        *row = xOf(vote);
        const double y = plot.bottom() - (1.8 * radius) - (static_cast<double>(row - rowEnds.begin()) * rowHeight);
        painter.drawEllipse(QPointF(*row, y), radius, radius);
    }
    const QPointF tip(xOf(result.probability().value_or(0)), plot.bottom());
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(-radius, 1.7 * radius), tip + QPointF(radius, 1.7 * radius)}));
    painter.restore();
}

} // namespace arcuate
