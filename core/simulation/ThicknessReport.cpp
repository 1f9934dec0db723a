#include "clinical/Codes.h"
#include "simulation/SimulatedEye.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

// The page imitates a device's printout, so its words are data and are not translated.
namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

constexpr QRectF plot(80, 110, 600, 320);
constexpr double tallestMicrons = 220;
constexpr QColor green(150, 214, 150);
constexpr QColor yellow(250, 236, 130);
constexpr QColor red(244, 150, 146);

/// Degrees run temporal, superior, nasal, inferior, temporal.
double hump(double degrees, double centre, double width) {
    return std::exp(-std::pow((degrees - centre) / width, 2));
}

double normalMicrons(double degrees) {
    return 58 + (78 * hump(degrees, 78, 40)) + (14 * hump(degrees, 180, 70)) + (86 * hump(degrees, 284, 36));
}

/// The inferior bundle thins first, then the superior.
double microns(const SimulatedEye& eye, double degrees) {
    const double loss = std::clamp((eye.cupRatio - 0.5) * 1.9, 0.0, 0.62);
    const double ripple = 4 * std::sin((degrees / 9) + static_cast<double>(eye.seed));
    return ripple +
           (normalMicrons(degrees) * (1 - (loss * hump(degrees, 292, 44)) - (loss * 0.6 * hump(degrees, 66, 40))));
}

template <typename Thickness>
QPolygonF curve(Thickness thickness) {
    QPolygonF points;
    for (int degrees = 0; degrees <= 360; degrees += 2) {
        points << QPointF(plot.left() + (plot.width() * degrees / 360),
                          plot.bottom() - (plot.height() * thickness(degrees) / tallestMicrons));
    }
    return points;
}

void write(QPainter& painter, QPointF centre, const QString& text, int size) {
    QFont font = painter.font();
    font.setPixelSize(size);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(QRectF(centre - QPointF(400, 30), QSizeF(800, 60)), Qt::AlignCenter, text);
}

void paintProfile(QPainter& painter, const SimulatedEye& eye) {
    painter.setPen(Qt::NoPen);
    for (const auto& [share, colour] : {std::pair(1.3, green), {0.8, yellow}, {0.7, red}}) {
        painter.setBrush(colour);
        painter.drawPolygon(curve([&](int degrees) { return share * normalMicrons(degrees); })
                            << plot.bottomRight() << plot.bottomLeft());
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::black, 2.5));
    painter.drawPolyline(curve([&](int degrees) { return microns(eye, degrees); }));
    painter.setPen(QPen(Qt::darkGray, 1));
    painter.drawRect(plot);
    for (int step = 0; step <= 4; ++step) {
        write(painter, plot.bottomLeft() + QPointF(plot.width() * step / 4, 20), u"TSNIT"_s.at(step), 16);
        write(painter, plot.bottomLeft() - QPointF(24, plot.height() * step * 50 / tallestMicrons),
              QString::number(step * 50), 14);
    }
}

void paintQuadrants(QPainter& painter, const SimulatedEye& eye) {
    const QRectF dial(750, 170, 200, 200);
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        double measured = 0;
        double normal = 0;
        for (int offset = -45; offset < 45; ++offset) {
            const int degrees = (360 + (90 * quadrant) + offset) % 360;
            measured += microns(eye, degrees) / 90;
            normal += normalMicrons(degrees) / 90;
        }
        // Temporal is on the left of a right eye.
        const int direction = eye.eye == Eye::Right ? 180 - (90 * quadrant) : 90 * quadrant;
        const QColor thin = measured < 0.7 * normal ? red : yellow;
        painter.setBrush(measured < 0.8 * normal ? thin : green);
        painter.setPen(QPen(Qt::white, 3));
        painter.drawPie(dial, (direction - 45) * 16, 90 * 16);
        write(painter, dial.center() + QLineF::fromPolar(60, direction).p2(),
              u"%1\n%2"_s.arg(u"TSNI"_s.at(quadrant)).arg(qRound(measured)), 17);
    }
}

} // namespace

QByteArray drawThicknessReport(const SimulatedEye& eye) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(72);
    writer.setPageSize(QPageSize(QSize(1000, 500)));
    writer.setPageMargins({});
    QPainter painter(&writer);
    write(painter, {500, 40}, u"SIMULATED   RNFL thickness, %1"_s.arg(QString::fromStdString(code(eye.eye))), 26);
    write(painter, {plot.center().x(), 92}, u"Circumpapillary profile (µm)"_s, 16);
    write(painter, {850, 92}, u"Quadrant means (µm)"_s, 16);
    paintProfile(painter, eye);
    paintQuadrants(painter, eye);
    painter.end();
    return buffer.data();
}

} // namespace arcuate
