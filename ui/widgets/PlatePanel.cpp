#include "widgets/PlatePanel.h"

#include "drawing/Typeface.h"
#include "widgets/PaintedBox.h"
#include "widgets/Theme.h"

#include <QBoxLayout>

namespace arcuate {

PlatePanel::PlatePanel(CasePresenter& presenter)
    : presenter_(presenter),
      canvas_(new ImageCanvas(
          presenter, place_,
          [this](QPainter& painter, const QRectF& imageRect) {
              painter.setFont(typeface(10));
              paintPlate(painter, imageRect, plate_,
                         {.opacity = presenter_.display().overlays.opacity, .dimmed = true, .untilMs = untilMs_});
          })),
      stack_(new PaintedBox([this](QPainter& painter, const QRectF& box) {
          painter.fillRect(box, Qt::black);
          painter.setFont(typeface(10));
          if (const Picture& picture = presenter_.at(place_).picture; !picture.isNull()) {
              paintStack(painter, box, picture, plate_.patches, devicePixelRatioF());
          }
      })),
      scale_(new PaintedBox(
          8, [this](QPainter& painter, const QRectF& box) { paintHeatScale(painter, box, plate_.colours); })),
      legend_(makeLabel(Text::Body, {}, "legend")) {
    scale_->setFixedWidth(64);
    legend_->setMinimumWidth(1);
    auto* below = new QHBoxLayout;
    below->setSpacing(8);
    below->addWidget(scale_);
    below->addWidget(legend_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(canvas_, 1);
    layout->addWidget(stack_, 1);
    layout->addLayout(below);
}

void PlatePanel::setPlate(Place place, const Plate& plate) {
    place_ = place;
    plate_ = plate;
    const bool stacked = plate.style == Plate::Style::PatchesStacked;
    canvas_->setPlace(place);
    canvas_->setAccessibleName(plate.legend);
    canvas_->setVisible(!stacked);
    stack_->setVisible(stacked);
    scale_->setVisible(plate.scale().has_value());
    legend_->setText(plate.legend);
    update();
}

void PlatePanel::showUntil(double timeMs) {
    untilMs_ = timeMs;
    canvas_->update();
}

} // namespace arcuate
