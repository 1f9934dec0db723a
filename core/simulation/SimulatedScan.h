#pragma once

#include "clinical/Gaze.h"
#include "clinical/WideField.h"
#include "simulation/Retina.h"

#include <QImage>
#include <QTransform>

namespace arcuate {

/// An invented eye's wide-field scan. The same seed gives the same scan, report and gaze.
class SimulatedScan {
public:
    SimulatedScan(Eye eye, const Damage& damage, std::uint64_t seed);

    [[nodiscard]] Eye eye() const { return eye_; }
    [[nodiscard]] const Retina& retina() const { return retina_; }

    /// Its report, which says "simulated" in its own pixels. It needs a QGuiApplication.
    [[nodiscard]] QImage drawReport(int width = widefield::width) const;

    /// A reading of that report. An expert goes through the panels and dwells on the defects; a trainee wanders.
    [[nodiscard]] Scanpath drawScanpath(Expertise expertise, int reader) const;

    /// From the retina's degrees to the layout's units, for a panel that is a map.
    [[nodiscard]] QTransform mapping(widefield::Panel panel) const;

private:
    Eye eye_;
    Chance chance_;
    Retina retina_;
};

/// In the layout's units.
QRectF boxOf(widefield::Panel panel);

/// Where an angle of the circle scan lies across its two panels, in the same units.
double acrossCircleScan(double angle);

inline QPointF toQPoint(cv::Point2d point) {
    return {point.x, point.y};
}

} // namespace arcuate
