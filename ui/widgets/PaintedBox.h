#pragma once

#include <QPainter>
#include <QWidget>

#include <functional>

namespace arcuate {

/// A widget whose look is one call into `drawing/`.
class PaintedBox : public QWidget {
public:
    using Paint = std::function<void(QPainter&, const QRectF&)>;

    explicit PaintedBox(Paint paint) : paint_(std::move(paint)) {}
    PaintedBox(int height, Paint paint) : PaintedBox(std::move(paint)) { setFixedHeight(height); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paint_(painter, rect());
    }

private:
    Paint paint_;
};

} // namespace arcuate
