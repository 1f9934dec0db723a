#include "simulation/SimulatedScan.h"

#include "simulation/ReportPainter.h"

namespace arcuate {

using widefield::Panel;

SimulatedScan::SimulatedScan(Eye eye, const Damage& damage, std::uint64_t seed)
    : eye_(eye), chance_(Chance::mixed(seed)), retina_(damage, chance_) {}

QImage SimulatedScan::drawReport(int width) const {
    const double scale = static_cast<double>(width) / widefield::width;
    QImage page(width, qRound(widefield::height * scale), QImage::Format_RGB32);
    page.fill(Qt::white);
    ReportPainter painter(&page);
    painter.scale(scale, scale);
    painter.setPen(QPen(Qt::gray, 2.5));
    painter.drawLine(QLineF(0, 5.5, 1512, 5.5));
    painter.outline(QRectF(54, 22, 70, 34));
    painter.title({89, 40}, eye_ == Eye::Right ? QStringLiteral("OD(R)") : QStringLiteral("OS(L)"));
    painter.title({176, 30}, QStringLiteral("SIMULATED"));
    Chance chance = chance_;
    paintCirclePanels(painter, *this, chance);
    paintMapPanels(painter, *this, chance);
    painter.end();
    return page;
}

Scanpath SimulatedScan::drawScanpath(Expertise expertise, int reader) const {
    Chance chance = Chance::mixed(Chance(chance_).below(1U << 30U) + reader);
    return simulateReading(*this, expertise, chance);
}

QTransform SimulatedScan::mapping(Panel panel) const {
    const QRectF box = boxOf(panel);
    const bool wide = panel == Panel::EnFace || panel == Panel::FibreThickness;
    const bool fieldView = panel == Panel::FibreProbability || panel == Panel::CellProbability;
    const double degreesAcross = panel == Panel::FibreProbability ? 60 : 21;
    const double scale = box.width() / (wide ? retina_.frame.width : degreesAcross);
    const cv::Point2d middle = wide ? (retina_.frame.tl() + retina_.frame.br()) / 2 : cv::Point2d();
    return QTransform::fromTranslate(box.center().x(), box.center().y())
        .scale(eye_ == Eye::Right ? scale : -scale, fieldView ? scale : -scale)
        .translate(-middle.x, -middle.y);
}

QRectF boxOf(Panel panel) {
    const Region region = widefield::regionOf(panel);
    return QTransform::fromScale(widefield::width, widefield::height)
        .mapRect(QRectF(region.x, region.y, region.width, region.height));
}

double acrossCircleScan(double angle) {
    const QRectF box = boxOf(Panel::Profile);
    return box.center().x() - (box.width() * angle / 360);
}

} // namespace arcuate
