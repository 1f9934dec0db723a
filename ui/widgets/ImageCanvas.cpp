#include "widgets/ImageCanvas.h"

#include "drawing/Typeface.h"
#include "widgets/Theme.h"
#include "wording/Wording.h"

#include <QMouseEvent>

namespace arcuate {
namespace {

constexpr double zoomPerNotch = 1.25;
constexpr double keyPanDistance = 48;
constexpr std::chrono::milliseconds settlingTime(80);

} // namespace

ImageCanvas::ImageCanvas(CasePresenter& presenter, Place place, PaintedBox::Paint paintOver)
    : presenter_(presenter), place_(place), paintOver_(std::move(paintOver)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::WheelFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(120, 60);
    settled_.setSingleShot(true);
    settled_.setInterval(settlingTime);
    connect(&settled_, &QTimer::timeout, this, &ImageCanvas::sharpen);
    for (const auto signal : {&CasePresenter::changed, &CasePresenter::viewChanged}) {
        connect(&presenter, signal, this, [this] {
            setCursor(hung().view.zoom > 1 ? Qt::OpenHandCursor : Qt::ArrowCursor);
            settled_.start();
            update();
        });
    }
}

std::optional<Framing> ImageCanvas::framing() const {
    if (hung().picture.isNull()) {
        return std::nullopt;
    }
    return Framing{.area = size(), .aspect = hung().picture.aspect()};
}

QString ImageCanvas::emptyText() const {
    if (const std::optional<Error>& error = hung().error) {
        return Wording::describe(*error);
    }
    if (hung().index || !presenter_.isOpen()) {
        return tr("Loading…");
    }
    const bool report = place_ == Place::RightReport || place_ == Place::LeftReport;
    return report ? tr("No report of this eye") : tr("No photograph of this eye");
}

void ImageCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    const std::optional<QRectF> image = imageRect();
    if (!image) {
        painter.setPen(hung().error ? darkColours.caution : darkColours.faint);
        painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, emptyText());
        return;
    }
    const Display& display = presenter_.display();
    // A report's colours are its meaning, so it is never adjusted.
    const bool report = presenter_.imageAt(place_)->kind == ImageKind::Report;

    hung().picture.paint(painter, *image, rect(), devicePixelRatioF(), report ? Adjustments() : display.adjustments);
    if (!hung().detail.isNull()) {
        hung().detail.paint(painter, regionIn(*image, hung().detailRegion), rect(), devicePixelRatioF());
    }
    painter.setFont(typeface(11));
    paintOver_(painter, *image);
}

std::optional<QRectF> ImageCanvas::imageRect() const {
    return framing().transform([this](const Framing& frame) { return frame.place(hung().view); });
}

void ImageCanvas::setPlace(Place place) {
    place_ = place;
    settled_.start();
    update();
}

void ImageCanvas::sharpen() {
    if (const auto frame = framing(); frame && isVisible()) {
        const QTransform toDevice = QTransform::fromScale(devicePixelRatioF(), devicePixelRatioF());
        const QRect page = toDevice.mapRect(frame->place(hung().view)).toRect();
        presenter_.sharpen(place_, page.size(), (page & toDevice.mapRect(rect())).translated(-page.topLeft()));
    }
}

void ImageCanvas::zoomAt(double factor, QPointF anchor) {
    if (const auto frame = framing()) {
        presenter_.moveView(place_, frame->zoomed(hung().view, factor, anchor));
    }
}

void ImageCanvas::zoomBy(double factor) {
    zoomAt(factor, QRectF(rect()).center());
}

void ImageCanvas::panBy(QPointF distance) {
    if (const auto frame = framing()) {
        presenter_.moveView(place_, frame->panned(frame->clamped(hung().view), distance));
    }
}

void ImageCanvas::zoomToDisc() {
    const std::optional<Region> disc = presenter_.discRegionAt(place_);
    if (const auto frame = framing(); frame && disc) {
        presenter_.setView(place_, frame->showing(*disc));
    }
}

void ImageCanvas::resizeEvent(QResizeEvent* /*event*/) {
    settled_.start();
}

void ImageCanvas::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
    zoomAt(std::pow(zoomPerNotch, notches), event->position());
}

void ImageCanvas::mousePressEvent(QMouseEvent* event) {
    lastDrag_ = event->position();
}

void ImageCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) {
        panBy(event->position() - std::exchange(lastDrag_, event->position()));
    }
}

void ImageCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    lastDrag_ = event->position();
    Q_EMIT doubleClicked();
}

void ImageCanvas::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: panBy({keyPanDistance, 0}); break;
    case Qt::Key_Right: panBy({-keyPanDistance, 0}); break;
    case Qt::Key_Up: panBy({0, keyPanDistance}); break;
    case Qt::Key_Down: panBy({0, -keyPanDistance}); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace arcuate
