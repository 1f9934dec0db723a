#include "widgets/StagePreview.h"

#include "drawing/Plate.h"
#include "drawing/Typeface.h"
#include "widgets/Theme.h"

#include <QMouseEvent>

namespace arcuate {
namespace {

constexpr double growthPerNotch = 1.02;
/// Room for the fixations that just missed the stage.
constexpr int margin = 14;

} // namespace

StagePreview::StagePreview(GazeImport& import, Picture picture) : import_(import), picture_(std::move(picture)) {
    setAccessibleName(tr("The scanpath on the image"));
    setCursor(Qt::OpenHandCursor);
    setMinimumHeight(200);
    connect(&import, &GazeImport::changed, this, qOverload<>(&QWidget::update));
}

QRectF StagePreview::stageRect(const Staged& staged) const {
    return fitIn(rect().adjusted(margin, margin, -margin, -margin), staged.aspect);
}

void StagePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colours().canvas);
    const std::optional<Staged>& staged = import_.staged();
    if (!staged) {
        painter.setOpacity(0.25);
        picture_.paint(painter, fitIn(rect(), picture_.aspect()), rect(), devicePixelRatioF());
        return;
    }
    const QRectF stage = stageRect(*staged);
    painter.fillRect(stage, colours().line);
    picture_.paint(painter, regionIn(stage, staged->image), stage, devicePixelRatioF());
    painter.setFont(typeface(10));
    paintScanpath(painter, stage, staged->fixations);
}

void StagePreview::mousePressEvent(QMouseEvent* event) {
    lastDrag_ = event->position();
}

void StagePreview::mouseMoveEvent(QMouseEvent* event) {
    const QPointF distance = event->position() - std::exchange(lastDrag_, event->position());
    if (const std::optional<Staged>& staged = import_.staged()) {
        Region image = staged->image;
        image.x += distance.x() / stageRect(*staged).width();
        image.y += distance.y() / stageRect(*staged).height();
        import_.place(image);
    }
}

void StagePreview::wheelEvent(QWheelEvent* event) {
    if (const std::optional<Staged>& staged = import_.staged()) {
        const double notches = event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
        import_.place(staged->image.scaled(std::pow(growthPerNotch, notches)));
    }
}

} // namespace arcuate
