#pragma once

#include "widgets/ImageCanvas.h"

#include <QLabel>

namespace arcuate {

/// One plate above its legend. It zooms and pans with the image's own panel.
class PlatePanel : public QWidget {
    Q_OBJECT

public:
    explicit PlatePanel(CasePresenter& presenter);

    void setPlate(Place place, const Plate& plate);
    void showUntil(double timeMs);
    [[nodiscard]] ImageCanvas& canvas() const { return *canvas_; }

private:
    const CasePresenter& presenter_;
    Place place_ = Place::FullWidth;
    Plate plate_;
    double untilMs_ = PlateLook().untilMs;
    ImageCanvas* canvas_;
    QWidget* stack_;
    QWidget* scale_;
    QLabel* legend_;
};

} // namespace arcuate
