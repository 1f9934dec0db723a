#pragma once

#include "drawing/Picture.h"
#include "presenters/GazeImport.h"

#include <QWidget>

namespace arcuate {

/// The tracker's screen, with the image and the scanpath on it. Dragging moves the image, and the wheel resizes it.
class StagePreview : public QWidget {
    Q_OBJECT

public:
    StagePreview(GazeImport& import, Picture picture);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] QRectF stageRect(const Staged& staged) const;

    GazeImport& import_;
    Picture picture_;
    QPointF lastDrag_;
};

} // namespace arcuate
