#pragma once

#include "drawing/Spotlight.h"
#include "gaze/Pointer.h"

#include <QElapsedTimer>
#include <QWidget>

namespace arcuate {

/// A blurred picture that follows the pointer between one click and the next.
class TraceCanvas : public QWidget {
    Q_OBJECT

public:
    explicit TraceCanvas(Picture picture);

    [[nodiscard]] bool isRecording() const { return clock_.isValid(); }
    [[nodiscard]] const Scanpath& rests() const { return trace_.rests(); }
    void stop();

Q_SIGNALS:
    /// It started or stopped.
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] QRectF imageRect() const { return fitIn(rect(), picture_.aspect()); }
    void pointAt(std::optional<QPointF> position);

    Picture picture_;
    Spotlight spotlight_;
    PointerTrace trace_;
    std::optional<Point> pointer_;
    QElapsedTimer clock_;
    /// The time recorded before the last pause.
    qint64 earlierMs_ = 0;
};

} // namespace arcuate
