#include "drawing/Plate.h"

#include <QPainterPath>

#include <ranges>

namespace arcuate {
namespace {

constexpr QColor mark(176, 0, 170);
/// Beyond this many, marks would hide the image and each other. The latest keep theirs, and the rest leave a line.
constexpr std::ptrdiff_t mostMarks = 150;
constexpr std::ptrdiff_t mostLines = 1500;
constexpr double usualFixationMs = 250;

double lineHeight(const QPainter& painter) {
    return QFontMetricsF(painter.font(), painter.device()).height();
}

void paintNumber(QPainter& painter, QPointF corner, std::ptrdiff_t index) {
    const QString text = QString::number(index + 1);
    const QRectF label =
        painter.boundingRect(QRectF(corner, QSizeF()), Qt::AlignLeft, text).adjusted(0, 0, lineHeight(painter) / 4, 0);
    painter.fillRect(label, QColor(0, 0, 0, 190));
    painter.setPen(Qt::white);
    painter.drawText(label, Qt::AlignCenter, text);
}

/// A patch that was fixated again keeps its first number.
void paintInPlace(QPainter& painter, const QRectF& imageRect, const std::vector<Region>& patches) {
    QPainterPath hidden;
    hidden.addRect(imageRect.adjusted(-1, -1, 1, 1));
    std::vector<std::ptrdiff_t> firstVisits;
    for (const auto& [index, patch] : std::views::enumerate(patches)) {
        if (std::ranges::find(patches, patch) - patches.begin() == index) {
            hidden.addRect(regionIn(imageRect, patch));
            firstVisits.push_back(index);
        }
    }
    painter.fillPath(hidden, Qt::black);
    for (const std::ptrdiff_t index : firstVisits) {
        paintNumber(painter, regionIn(imageRect, patches[index]).topLeft(), index);
    }
}

} // namespace

void paintPlate(QPainter& painter, const QRectF& imageRect, const Plate& plate, const PlateLook& look) {
    if (plate.style == Plate::Style::Heat) {
        if (look.dimmed) {
            painter.fillRect(imageRect.toAlignedRect(), QColor(0, 0, 6, qRound(170 * look.opacity)));
        }
        // Undimmed, the image is what is being read, and must show through.
        paintHeat(painter, imageRect, plate.heat, plate.colours, look.dimmed ? look.opacity : 0.55 * look.opacity);
        paintContours(painter, imageRect, plate.heat, plate.colours, look.opacity);
    } else if (plate.style == Plate::Style::Path) {
        paintScanpath(painter, imageRect, plate.scanpath, look.untilMs);
    } else if (plate.style == Plate::Style::PatchesInPlace) {
        paintInPlace(painter, imageRect, plate.patches);
    }
}

void paintScanpath(QPainter& painter, const QRectF& imageRect, const Scanpath& scanpath, double untilMs) {
    const std::ptrdiff_t count =
        std::ranges::count_if(scanpath, [&](const Fixation& each) { return each.startMs <= untilMs; });
    const auto placeOf = [&](std::ptrdiff_t index) { return pointIn(imageRect, scanpath[index].place); };
    const double unit = lineHeight(painter);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(QColor(255, 255, 255, 110), unit / 6), QPen(mark, unit / 14)}) {
        painter.setPen(pen);
        for (std::ptrdiff_t index = std::max(count - mostLines, 1Z); index < count; ++index) {
            painter.drawLine(placeOf(index - 1), placeOf(index));
        }
    }
    for (std::ptrdiff_t index = std::max(count - mostMarks, 0Z); index < count; ++index) {
        const Fixation& fixation = scanpath[index];
        const bool present = untilMs < fixation.startMs + fixation.durationMs;
        const double radius = unit * std::clamp(0.6 * std::sqrt(fixation.durationMs / usualFixationMs), 0.55, 2.0);
        painter.setPen(QPen(Qt::white, present ? unit / 5 : unit / 16));
        painter.setBrush(QColor(mark.red(), mark.green(), mark.blue(), present ? 255 : 195));
        painter.drawEllipse(placeOf(index), radius, radius);
        painter.drawText(QRectF(placeOf(index), QSizeF()), Qt::AlignCenter | Qt::TextDontClip,
                         QString::number(index + 1));
    }
    painter.restore();
}

void paintStack(QPainter& painter, const QRectF& box, const Picture& picture, const std::vector<Region>& patches,
                double density) {
    const auto count = static_cast<int>(patches.size());
    const auto rowsFor = [&](int columns) { return (count + columns - 1) / columns; };
    const auto sideFor = [&](int columns) { return std::min(box.width() / columns, box.height() / rowsFor(columns)); };
    const int columns = std::ranges::max(std::views::iota(1, count + 2), {}, sideFor);
    const double side = sideFor(columns);
    const QPointF corner = box.center() - (QPointF(columns, rowsFor(columns)) * side / 2);
    for (int index = 0; index < count; ++index) {
        const auto [row, column] = std::div(index, columns);
        const QRectF cell(corner + (QPointF(column, row) * side), QSizeF(side, side) * 0.96);
        const Region whole = patches[index].inverse();
        picture.paint(painter, regionIn(cell, whole), cell, density);
        paintNumber(painter, cell.topLeft(), index);
    }
}

} // namespace arcuate
