#pragma once

#include "presenters/CasePresenter.h"
#include "widgets/PaintedBox.h"

#include <QTimer>
#include <QWidget>

namespace arcuate {

/// Draws what hangs at one place, and turns the wheel, dragging and the arrow keys into zoom and pan.
class ImageCanvas : public QWidget {
    Q_OBJECT

public:
    /// `paintOver` is given where the picture lies.
    ImageCanvas(CasePresenter& presenter, Place place, PaintedBox::Paint paintOver);

    void setPlace(Place place);
    /// About the middle.
    void zoomBy(double factor);
    /// Fills the canvas with the model's crop, if there is one.
    void zoomToDisc();

Q_SIGNALS:
    void doubleClicked();

protected:
    /// Absent while there is no picture.
    [[nodiscard]] std::optional<QRectF> imageRect() const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const Hung& hung() const { return presenter_.at(place_); }
    /// Absent while there is no picture.
    [[nodiscard]] std::optional<Framing> framing() const;
    [[nodiscard]] QString emptyText() const;
    void zoomAt(double factor, QPointF anchor);
    void panBy(QPointF distance);
    void sharpen();

    CasePresenter& presenter_;
    Place place_;
    PaintedBox::Paint paintOver_;
    QPointF lastDrag_;
    QTimer settled_;
};

} // namespace arcuate
