#include "widgets/TraceCanvas.h"

#include <QMouseEvent>

namespace arcuate {

TraceCanvas::TraceCanvas(Picture picture) : picture_(std::move(picture)), trace_(picture_.aspect()) {
    setAccessibleName(tr("The image, blurred except around the pointer"));
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(200, 100);
}

void TraceCanvas::pointAt(std::optional<QPointF> position) {
    if (!isRecording()) {
        return;
    }
    const QRectF image = imageRect();
    pointer_.reset();
    if (position && image.contains(*position)) {
        pointer_ =
            Region{image.x(), image.y(), image.width(), image.height()}.fractionsOf({position->x(), position->y()});
    }
    trace_.moveTo(pointer_, static_cast<double>(earlierMs_ + clock_.elapsed()));
    update();
}

void TraceCanvas::stop() {
    if (isRecording()) {
        pointAt(std::nullopt);
        earlierMs_ += clock_.elapsed();
        clock_.invalidate();
        Q_EMIT changed();
    }
}

void TraceCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    spotlight_.paint(painter, imageRect().toRect().topLeft(), pointer_);
}

void TraceCanvas::resizeEvent(QResizeEvent* /*event*/) {
    spotlight_ = Spotlight(picture_, imageRect().size(), devicePixelRatioF());
}

void TraceCanvas::mousePressEvent(QMouseEvent* event) {
    if (isRecording()) {
        stop();
        return;
    }
    clock_.start();
    pointAt(event->position());
    Q_EMIT changed();
}

void TraceCanvas::mouseMoveEvent(QMouseEvent* event) {
    pointAt(event->position());
}

void TraceCanvas::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

} // namespace arcuate
