#pragma once

#include "simulation/SimulatedScan.h"

#include <QPainter>

// The parts of `SimulatedScan`. The page imitates a device's printout, so its words are data and are not translated.
namespace arcuate {

class ReportPainter : public QPainter {
public:
    explicit ReportPainter(QImage* page) : QPainter(page) { setRenderHints(Antialiasing | SmoothPixmapTransform); }

    void label(QPointF centre, const QString& text, const QColor& colour = Qt::black) {
        write(centre, text, 9, QFont::Normal, colour);
    }
    void title(QPointF centre, const QString& text) { write(centre, text, 11, QFont::Bold, Qt::black); }
    void title(widefield::Panel panel, const QString& text) {
        title({boxOf(panel).center().x(), boxOf(panel).top() - 6}, text);
    }
    void outline(const QRectF& box) {
        setPen(QPen(Qt::darkGray, 0.7));
        setBrush(Qt::NoBrush);
        drawRect(box);
    }

private:
    void write(QPointF centre, const QString& text, int size, QFont::Weight weight, const QColor& colour) {
        QFont face(QStringLiteral("IBM Plex Sans"));
        face.setPixelSize(size);
        face.setWeight(weight);
        setFont(face);
        setPen(colour);
        drawText(centre + QPointF(-QFontMetricsF(face).horizontalAdvance(text) / 2, 0.36 * size), text);
    }
};

/// The circle scan, its profile and its sectors.
void paintCirclePanels(ReportPainter& painter, const SimulatedScan& scan, Chance& chance);

/// The en-face view, and the maps of thickness and probability.
void paintMapPanels(ReportPainter& painter, const SimulatedScan& scan, Chance& chance);

Scanpath simulateReading(const SimulatedScan& scan, Expertise expertise, Chance& chance);

} // namespace arcuate
