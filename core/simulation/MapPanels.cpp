#include "imaging/Pixels.h"
#include "simulation/ReportPainter.h"

#include <QPainterPath>
#include <opencv2/imgproc.hpp>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;
using widefield::Panel;

/// Values from `least` to `most` take these colours.
struct Scale {
    double least;
    double most;
    QGradientStops stops;

    void paint(QPainter& painter, const QRectF& bar) const {
        QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
        gradient.setStops(stops);
        painter.fillRect(bar, gradient);
    }

    /// At twice the size, so that steep parts of the scale stay sharp.
    [[nodiscard]] QImage apply(const cv::Mat1f& values) const {
        QImage strip(1, 256, QImage::Format_RGB32);
        QPainter stripPainter(&strip);
        paint(stripPainter, strip.rect());
        QList<QRgb> table;
        for (int y = strip.height() - 1; y >= 0; --y) {
            table << strip.pixel(0, y);
        }
        cv::Mat levels;
        resized(values, values.size() * 2)
            .convertTo(levels, CV_8U, 255 / (most - least), -255 * least / (most - least));
        QImage indexed(levels.data, levels.cols, levels.rows, levels.cols, QImage::Format_Indexed8);
        indexed.setColorTable(table);
        return indexed.convertToFormat(QImage::Format_RGB32);
    }
};

Scale thicknessScale(double least, double most) {
    return {least,
            most,
            {{0, QColor(0, 0, 143)},
             {0.2, QColor(0, 110, 200)},
             {0.375, Qt::cyan},
             {0.625, Qt::yellow},
             {0.875, Qt::red},
             {1, QColor(128, 0, 0)}}};
}

Scale probabilityScale() {
    return {0, 0.1, {{0, QColor(100, 0, 0)}, {0.16, Qt::red}, {0.5, Qt::yellow}, {1, QColor(0, 204, 0)}}};
}

class MapPainter {
public:
    MapPainter(ReportPainter& painter, const SimulatedScan& scan)
        : painter_(painter), scan_(scan), retina_(scan.retina()) {}

    void paintEnFace(Chance& chance) {
        const double gain = chance.between(0.75, 1.3);
        const cv::Mat1f shading = resized(chance.noise({4, 3}, 12, 1), retina_.fibres.size());
        cv::Mat1f levels = (blurred(cv::min(retina_.fibres, 75), 2) * 0.9) + shading + 75;
        for (int vessel = 0; vessel < 12; ++vessel) {
            const double angle = (vessel % 2 == 0 ? 1 : -1) * chance.between(45, 170);
            std::vector<cv::Point> course;
            course.reserve(16);
            for (int step = 0; step < 16; ++step) {
                course.push_back(retina_.pixelOf(retina_.alongFibre(angle + chance.within(3), step / 18.0)));
            }
            cv::polylines(levels, course, false, chance.between(110, 190));
        }
        cv::circle(levels, retina_.pixelOf(retina_.disc), cvRound(chance.between(8, 15)), chance.between(70, 160),
                   cv::FILLED);
        levels = blurred(levels, 0.8) + chance.noise(levels.size(), 6, 1);
        painter_.fillRect(boxOf(Panel::EnFace), Qt::black);
        paintMap(Panel::EnFace, Scale{0, 255 / gain, {{0, Qt::black}, {1, Qt::white}}}.apply(levels));
        painter_.title(Panel::EnFace, u"En-face slab (Retina View)"_s);
    }

    void paintThickness() {
        const Scale fibres = thicknessScale(0, 185);
        paintMap(Panel::FibreThickness, fibres.apply(retina_.fibres));
        paintDisc(Panel::FibreThickness);
        painter_.outline(boxOf(Panel::FibreThickness));
        painter_.title(Panel::FibreThickness, u"RNFL Thickness (Retina View)"_s);
        fibres.paint(painter_, {383, 688, 9, 61});

        const Scale cells = thicknessScale(42, 101);
        painter_.fillRect(boxOf(Panel::CellThickness), cells.stops.first().second);
        paintMap(Panel::CellThickness, cells.apply(retina_.cells));
        painter_.title(Panel::CellThickness, u"GCL+ Thickness (Retina View)"_s);
        cells.paint(painter_, {1240, 680, 9, 61});
    }

    void paintProbability(Panel panel, const cv::Mat1f& values, int lastTick, const QString& title) {
        const QRectF box = boxOf(panel);
        const QTransform mapping = scan_.mapping(panel);
        paintMap(panel, probabilityScale().apply(values));
        if (panel == Panel::FibreProbability) {
            paintDisc(panel);
            painter_.setBrush(Qt::NoBrush);
            painter_.setPen(QPen(QColor(110, 0, 0), 0.9));
            painter_.drawRect(mapping.mapRect(frame()) & box);
        }
        paintFieldPoints(panel);
        painter_.outline(box);
        painter_.title(panel, title);
        for (int tick = -lastTick; tick <= lastTick; tick += lastTick / 2) {
            const double offset = tick * mapping.m22();
            painter_.label({box.center().x() + offset, box.bottom() + 9}, QString::number(tick));
            painter_.label({box.left() - 10, box.center().y() - offset}, QString::number(tick));
        }
        const QRectF bar(box.right() + (box.width() / 36), box.top(), 13, box.height());
        probabilityScale().paint(painter_, bar);
        for (const double tick : {0.0, 0.02, 0.05, 0.1}) {
            painter_.label({bar.right() + 12, bar.bottom() - (10 * tick * bar.height())}, QString::number(tick));
        }
    }

private:
    [[nodiscard]] QRectF frame() const { return {toQPoint(retina_.frame.tl()), toQPoint(retina_.frame.br())}; }

    void paintMap(Panel panel, const QImage& map) {
        QPolygonF corners;
        std::ranges::transform(retina_.scanned, std::back_inserter(corners), toQPoint);
        QPainterPath scanned;
        scanned.addPolygon(corners);
        painter_.save();
        painter_.setClipRect(boxOf(panel));
        painter_.setTransform(scan_.mapping(panel), true);
        painter_.setClipPath(scanned, Qt::IntersectClip);
        painter_.drawImage(frame(), map.transformed(QTransform::fromScale(1, -1)));
        painter_.restore();
    }

    void paintDisc(Panel panel) {
        const QTransform mapping = scan_.mapping(panel);
        const double radius = Retina::circleRadius * std::abs(mapping.m11());
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(Qt::white);
        painter_.drawEllipse(mapping.map(toQPoint(retina_.disc)), radius, radius);
    }

    /// The 24-2 and 10-2 fields' points, moved out to where their ganglion cells lie.
    void paintFieldPoints(Panel panel) {
        const QTransform mapping = scan_.mapping(panel);
        painter_.save();
        painter_.setClipRect(boxOf(panel));
        painter_.setBrush(Qt::NoBrush);
        painter_.setPen(QPen(QColor(20, 20, 200), 0.8));
        painter_.drawEllipse(mapping.mapRect(QRectF(-8, -8, 16, 16)));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(Qt::black);
        for (int x = -27; x <= 21; x += 2) {
            for (int y = -21; y <= 21; y += 2) {
                const double radius = std::hypot(x, y);
                const bool coarse = x % 3 == 0 && y % 3 == 0 && (radius < 23 || (x == -27 && std::abs(y) == 3));
                if (coarse || radius < 9.1) {
                    const double moved = radius + std::clamp(2.45 - (0.165 * radius), 0.0, 2.0);
                    const double dot = coarse ? 3.6 : 2.8;
                    painter_.drawEllipse(mapping.map(QPointF(x, y) * moved / radius), dot, dot);
                }
            }
        }
        painter_.restore();
    }

    ReportPainter& painter_;
    const SimulatedScan& scan_;
    const Retina& retina_;
};

} // namespace

void paintMapPanels(ReportPainter& painter, const SimulatedScan& scan, Chance& chance) {
    MapPainter maps(painter, scan);
    maps.paintEnFace(chance);
    maps.paintThickness();
    maps.paintProbability(Panel::FibreProbability, scan.retina().fibreProbability, 30,
                          u"RNFL probability and VF test points (Field View)"_s);
    maps.paintProbability(Panel::CellProbability, scan.retina().cellProbability, 10,
                          u"GCL+ probability (Field View)"_s);
}

} // namespace arcuate
