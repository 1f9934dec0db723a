#include "drawing/Spotlight.h"

namespace arcuate {
namespace {

// As shares of the picture's width. The radius is about what the fovea and its surround take in.
constexpr double sharpRadius = 0.065;
constexpr double blurSigma = 0.016;
/// A blur this wide loses nothing by being made at this many pixels across.
constexpr int blurWidth = 256;

} // namespace

Spotlight::Spotlight(const Picture& picture, QSizeF size, double density)
    : sharp_((size * density).toSize().expandedTo({1, 1}), QImage::Format_RGB32) {
    sharp_.fill(Qt::black);
    QPainter painter(&sharp_);
    picture.paint(painter, sharp_.rect(), sharp_.rect(), 1);
    painter.end();
    const cv::Mat small = resized(toMat(sharp_), {blurWidth, cvCeil(blurWidth / picture.aspect())});
    blurred_ = toQImage(resized(blurred(small, blurSigma * blurWidth), {sharp_.width(), sharp_.height()}))
                   .convertToFormat(QImage::Format_RGB32);
    sharp_.setDevicePixelRatio(density);
    blurred_.setDevicePixelRatio(density);
}

void Spotlight::paint(QPainter& painter, QPointF corner, std::optional<Point> centre) const {
    painter.drawImage(corner, blurred_);
    if (!centre) {
        return;
    }
    const double radius = sharpRadius * sharp_.width();
    const QPointF middle = pointIn(sharp_.rect(), *centre);
    const QRect window =
        QRectF(middle - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)).toAlignedRect() & sharp_.rect();
    QImage patch = sharp_.copy(window).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    patch.setDevicePixelRatio(1);
    QRadialGradient fade(middle - window.topLeft(), radius);
    fade.setStops({{0.7, Qt::black}, {1, Qt::transparent}});
    QPainter masker(&patch);
    masker.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    masker.fillRect(patch.rect(), fade);
    masker.end();
    patch.setDevicePixelRatio(sharp_.devicePixelRatio());
    painter.drawImage(corner + (QPointF(window.topLeft()) / sharp_.devicePixelRatio()), patch);
}

} // namespace arcuate
