#include "imaging/Pixels.h"
#include "simulation/ReportPainter.h"

#include <opencv2/imgproc.hpp>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;
using widefield::Panel;

constexpr double tallestMicrons = 250;
constexpr double scanUnitsPerMicron = 0.26;

template <typename Height>
QPolygonF curve(int from, int to, Height height) {
    QPolygonF points;
    for (int angle = from; angle <= to; angle += 2) {
        points << QPointF(acrossCircleScan(angle), height(angle));
    }
    return points;
}

/// The layers under the fibres, by their depth in the layout's units.
double brightnessBelow(double depth) {
    constexpr std::array<std::pair<double, double>, 7> layers{
        {{5, 60}, {14, 85}, {22, 62}, {36, 28}, {43, 105}, {47, 70}, {56, 175}}};
    for (const auto& [bottom, level] : layers) {
        if (depth < bottom) {
            return level;
        }
    }
    return 14 + (95 * std::exp((56 - depth) / 48));
}

void paintCircleScan(ReportPainter& painter, const Retina& retina, Chance& chance) {
    const QRectF box = boxOf(Panel::CircleScan);
    const double level = box.top() + chance.between(66, 82);
    const double gain = chance.between(0.7, 1.25);
    const cv::Mat1f waves = resized(chance.noise({12, 1}, 2.5, 1), {361, 1});
    const auto bottom = [&](int angle) { return level + waves(angle + 180) + (0.06 * retina.profileAt(angle)) - 5; };
    const auto top = [&](int angle) { return bottom(angle) - (scanUnitsPerMicron * retina.profileAt(angle)); };

    cv::Mat1f levels(cvRound(box.height() / 2), 361);
    for (int column = 0; column < levels.cols; ++column) {
        const double surface = top(180 - column);
        const double underFibres = bottom(180 - column);
        for (int row = 0; row < levels.rows; ++row) {
            const double y = box.top() + (2 * row);
            const double inner = y < surface ? 3 : 125;
            levels(row, column) = static_cast<float>(y < underFibres ? inner : brightnessBelow(y - level));
        }
    }
    for (int vessel = 0; vessel < 9; ++vessel) {
        const int column = 180 + ((vessel % 2 == 0 ? 1 : -1) * cvRound(chance.between(50, 150)));
        levels(cv::Rect(column, 45, cvRound(chance.between(2, 5)), levels.rows - 45)) *= chance.between(0.35, 0.8);
    }
    cv::Mat grey;
    cv::Mat(levels + levels.mul(chance.noise(levels.size(), 0.25, 1))).convertTo(grey, CV_8U, gain);
    painter.drawImage(box, QImage(grey.data, grey.cols, grey.rows, grey.cols, QImage::Format_Grayscale8));

    painter.setPen(QPen(QColor(30, 170, 30), 0.8));
    painter.drawPolyline(curve(-178, 178, top));
    painter.drawPolyline(curve(-178, 178, bottom));
    painter.setPen(QPen(Qt::white, 1));
    painter.drawLine(QLineF(acrossCircleScan(90), 255, acrossCircleScan(-90), 255));
    painter.label({box.center().x(), 243}, u"± 15° + nasal step"_s, Qt::white);
    painter.title(Panel::CircleScan, u"Circumpapillary RNFL"_s);
}

void paintProfile(ReportPainter& painter, const Retina& retina, Chance& chance) {
    const QRectF box = boxOf(Panel::Profile);
    const auto up = [&](double microns) {
        return box.bottom() - (box.height() * std::min(1.0, microns / tallestMicrons));
    };
    const double forAge = chance.between(0.96, 1.06);
    const auto band = [&](double UsualProfile::* limit, double share, const QColor& colour) {
        painter.setBrush(colour);
        painter.drawPolygon(
            curve(-180, 180, [&](int angle) { return up(UsualProfile::at(angle).*limit * share * forAge); })
            << box.bottomLeft() << box.bottomRight());
    };
    painter.setPen(Qt::NoPen);
    band(&UsualProfile::ninetyFifth, 1, {170, 238, 170});
    band(&UsualProfile::fifth, 1, {255, 248, 170});
    band(&UsualProfile::fifth, 0.92, {255, 205, 170});
    band(&UsualProfile::fifth, 0.82, {255, 170, 170});
    painter.outline(box);

    for (const int angle : {133, 76, -76, -132}) {
        painter.setPen(QPen(QColor(255, 110, 110), 0.8));
        painter.drawLine(QLineF(acrossCircleScan(angle), box.top(), acrossCircleScan(angle), box.bottom()));
    }
    for (const int angle : {135, 45, -45, -135}) {
        const double x = acrossCircleScan(angle);
        painter.setPen(QPen(Qt::white, 1.3, Qt::DashLine));
        painter.drawLine(QLineF(x, boxOf(Panel::CircleScan).top(), x, box.top()));
        painter.setPen(QPen(Qt::black, 1.3, Qt::DashLine));
        painter.drawLine(QLineF(x, box.top(), x, box.bottom()));
    }
    const auto measured = [&](int angle) { return up(retina.profileAt(angle)); };
    for (const auto& [from, to, colour] :
         {std::tuple(-180, 180, QColor(Qt::black)), {-12, 45, Qt::magenta}, {-70, -12, QColor(40, 100, 255)}}) {
        painter.setPen(QPen(colour, 1.8));
        painter.drawPolyline(curve(from, to, measured));
    }
    for (int step = 0; step <= 8; ++step) {
        painter.label({acrossCircleScan(180 - (45 * step)), box.bottom() + 8}, QString::number(180 - (45 * step)));
    }
    for (int microns = 0; microns <= tallestMicrons; microns += 50) {
        painter.label({box.left() - 10, up(microns)}, QString::number(microns));
    }
    for (const auto& [angle, name] : {std::pair(158, "N"), {90, "S"}, {0, "T"}, {-90, "I"}, {-158, "N"}}) {
        painter.label({acrossCircleScan(angle), box.top() + 16}, QString::fromLatin1(name));
    }
    painter.label({box.center().x(), box.bottom() + 19}, u"RNFL thickness (µm) by degrees from temporal"_s);
}

/// Temporal is on the left in both eyes.
void paintSectors(ReportPainter& painter, const Retina& retina, QPointF centre, int count) {
    constexpr double radius = 41;
    const int span = 360 / count;
    for (int middle = 0; middle < 360; middle += span) {
        double measured = 0;
        double fifth = 0;
        for (int angle = middle - (span / 2); angle < middle + (span / 2); ++angle) {
            measured += retina.profileAt(angle) / span;
            fifth += UsualProfile::at(angle).fifth / span;
        }
        // A mean varies less between eyes than one place does.
        const double share = measured / fifth / (count == 4 ? 1.2 : 1.08);
        const QColor thin = share < 0.8 ? Qt::red : Qt::yellow;
        painter.setBrush(share < 1 ? thin : Qt::green);
        painter.setPen(QPen(Qt::black, 0.7));
        painter.drawPie(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)),
                        (180 - middle - (span / 2)) * 16, span * 16);
        painter.label(centre + QLineF::fromPolar(radius + 17, 180 - middle).p2(), QString::number(qRound(measured)));
        if (count == 4) {
            painter.label(centre + QLineF::fromPolar(25, 180 - middle).p2(), u"TSNI"_s.at(middle / span));
        }
    }
}

} // namespace

void paintCirclePanels(ReportPainter& painter, const SimulatedScan& scan, Chance& chance) {
    paintCircleScan(painter, scan.retina(), chance);
    paintProfile(painter, scan.retina(), chance);
    paintSectors(painter, scan.retina(), {878, 544.5}, 4);
    paintSectors(painter, scan.retina(), {876.5, 699.5}, 12);
}

} // namespace arcuate
