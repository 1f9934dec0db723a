#pragma once

#include "presenters/CasePresenter.h"

#include <QTimer>
#include <QWidget>

namespace arcuate {

/// Draws what hangs at one place, and turns the wheel, dragging and the arrow keys into zoom and pan.
class ImageCanvas : public QWidget {
    Q_OBJECT

public:
    ImageCanvas(CasePresenter& presenter, Place place);

    void setPlace(Place place);
    /// About the middle.
    void zoomBy(double factor);
    /// Fills the canvas with the model's crop, if there is one.
    void zoomToDisc();

Q_SIGNALS:
    void doubleClicked();

protected:
    /// Over the picture: the model's overlays and the experts' gaze.
    virtual void paintOver(QPainter& painter, const QRectF& imageRect);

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
    QPointF lastDrag_;
    QTimer settled_;
};

} // namespace arcuate
