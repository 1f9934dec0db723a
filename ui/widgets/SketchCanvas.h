#pragma once

#include "presenters/Sketcher.h"
#include "widgets/ImageCanvas.h"

namespace arcuate {

/// The viewer's canvas: the model's overlays, the experts' gaze and the reader's own marks, which it lets them draw.
class SketchCanvas : public ImageCanvas {
    Q_OBJECT

public:
    SketchCanvas(CasePresenter& presenter, const ReadingPresenter& reading, Sketcher& sketcher, Place place);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void paintOver(QPainter& painter, const QRectF& imageRect);
    void paintOpinions(QPainter& painter, const QRectF& imageRect);
    /// Absent while there is no picture.
    [[nodiscard]] std::optional<Sketcher::Press> pressAt(QPointF position) const;

    const CasePresenter& presenter_;
    const ReadingPresenter& reading_;
    Sketcher& sketcher_;
    Place place_;
    bool sketching_ = false;
};

} // namespace arcuate
