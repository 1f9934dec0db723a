#include "drawing/Annotations.h"

#include "drawing/Viewport.h"
#include "wording/ReadingWording.h"

#include <QPainterPath>

namespace arcuate {
namespace {

/// Neither a retina's colour nor a percentile's. Its dark edge keeps it visible on white paper.
constexpr QColor ink(90, 255, 235);
constexpr QColor edge(0, 20, 30, 215);

/// From the line's end, at an angle to it.
void addStroke(QPainterPath& path, QLineF line, double turn, double length) {
    line.setLength(length);
    line.setAngle(line.angle() + turn);
    path.moveTo(line.p1());
    path.lineTo(line.p2());
}

QPainterPath shapeOf(const Annotation& annotation, const QRectF& imageRect, double unit) {
    QPolygonF line;
    for (const Point& point : annotation.path()) {
        line << pointIn(imageRect, point);
    }
    QPainterPath path;
    path.addPolygon(line);
    for (const double side : {-1.0, 1.0}) {
        if (annotation.kind == Annotation::Kind::Arrow) {
            addStroke(path, {line.last(), line.first()}, 27 * side, 0.75 * unit);
        } else if (annotation.kind == Annotation::Kind::Calliper) {
            addStroke(path, {line.last(), line.first()}, 90 * side, 0.3 * unit);
            addStroke(path, {line.first(), line.last()}, 90 * side, 0.3 * unit);
        }
    }
    return path;
}

void paintLabel(QPainter& painter, const QRectF& imageRect, Point corner, const QString& text) {
    const QRectF box = labelBox(QFontMetricsF(painter.font(), painter.device()), imageRect, corner, text);
    painter.fillRect(box, edge);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter | Qt::TextWordWrap | Qt::TextDontClip, text);
}

} // namespace

QRectF labelBox(const QFontMetricsF& font, const QRectF& imageRect, Point corner, const QString& text) {
    const double pad = font.height() / 4;
    const double widest = std::min(imageRect.width() - (2 * pad), 18 * font.height());
    QRectF box = font.boundingRect({0, 0, widest, 0}, Qt::TextWordWrap, text).adjusted(0, 0, 2 * pad, pad);
    // It stays on the image, so that a page never cuts it off.
    const QPointF wanted = pointIn(imageRect, corner);
    box.moveTo(std::max(imageRect.left(), std::min(wanted.x(), imageRect.right() - box.width())),
               std::max(imageRect.top(), std::min(wanted.y(), imageRect.bottom() - box.height())));
    return box;
}

void paintAnnotations(QPainter& painter, const QRectF& imageRect, const Image& image, int frame, const Marks& marks) {
    const double unit = QFontMetricsF(painter.font(), painter.device()).height();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Annotation& annotation : marks.annotations) {
        if (annotation.frame != frame) {
            continue;
        }
        if (annotation.kind == Annotation::Kind::Text) {
            paintLabel(painter, imageRect, annotation.points.front(), QString::fromStdString(annotation.text));
            continue;
        }
        const QPainterPath shape = shapeOf(annotation, imageRect, unit);
        for (const auto& [colour, width] : {std::pair(edge, unit / 4.5), {ink, unit / 9}}) {
            painter.strokePath(shape, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        }
        if (annotation.kind == Annotation::Kind::Calliper) {
            Point corner = std::ranges::max(annotation.points, {}, &Point::y);
            corner.y += 0.45 * unit / imageRect.height();
            paintLabel(painter, imageRect, corner, ReadingWording::describe(lengthOf(annotation, image, marks.disc)));
        }
    }
    painter.restore();
}

void paintGrips(QPainter& painter, const QRectF& imageRect, const std::vector<Point>& grips) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(Qt::white);
    for (const Point& grip : grips) {
        painter.drawEllipse(pointIn(imageRect, grip), 3.5, 3.5);
    }
    painter.restore();
}

} // namespace arcuate
