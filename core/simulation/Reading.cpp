#include "simulation/ReportPainter.h"

namespace arcuate {
namespace {

using widefield::Panel;

/// In the layout's units: about half a degree at a desk.
constexpr double trackerError = 9;
constexpr double saccadeMs = 40;

struct Stop {
    Panel panel;
    int fixations;
    /// How likely an expert is to come here, and a trainee.
    double byExpert;
    double byTrainee;
};

/// The scan's quality first, then the probability maps, then what confirms them.
constexpr std::array route{Stop{Panel::CircleScan, 4, 0.85, 0.4},     Stop{Panel::Profile, 6, 0.9, 0.8},
                           Stop{Panel::FibreProbability, 18, 1, 0.9}, Stop{Panel::CellProbability, 12, 1, 0.6},
                           Stop{Panel::CellThickness, 5, 0.8, 0.4},   Stop{Panel::Sectors, 3, 0.25, 1},
                           Stop{Panel::FibreThickness, 9, 0.9, 0.5},  Stop{Panel::EnFace, 3, 0.5, 0.2},
                           Stop{Panel::FibreProbability, 8, 0.7, 0.3}};

struct Spot {
    QPointF onPage;
    double loss = 0;
};

/// Somewhere that glaucoma could show.
Spot anySpot(const SimulatedScan& scan, Panel panel, Chance& chance) {
    const Retina& retina = scan.retina();
    const QRectF box = boxOf(panel);
    for (;;) {
        const double angle = (chance.happens(0.5) ? 1 : -1) * chance.between(36, 112);
        if (panel == Panel::Sectors) {
            return {.onPage = {box.center().x() + chance.within(30), (angle > 0 ? 544 : 699) + chance.within(30)}};
        }
        if (panel == Panel::CircleScan || panel == Panel::Profile) {
            return {.onPage = {acrossCircleScan(angle), box.center().y() + (panel == Panel::Profile ? 15 : -40)},
                    .loss = retina.loss(retina.pixelOf(retina.onCircle(angle)))};
        }
        const cv::Point2d place = retina.alongFibre(angle, chance.between(0.08, 0.9));
        const cv::Point pixel = retina.pixelOf(place);
        const QPointF onPage = scan.mapping(panel).map(toQPoint(place));
        if (box.contains(onPage) && cv::Rect({}, retina.loss.size()).contains(pixel)) {
            return {.onPage = onPage, .loss = retina.loss(pixel)};
        }
    }
}

} // namespace

Scanpath simulateReading(const SimulatedScan& scan, Expertise expertise, Chance& chance) {
    const bool expert = expertise == Expertise::Expert;
    const double thoroughness = chance.factor(1.5) * (expert ? 1 : 0.7);
    Scanpath scanpath;
    double timeMs = 0;
    for (const Stop& stop : route) {
        const bool visits = chance.happens(expert ? stop.byExpert : stop.byTrainee);
        for (int left = visits ? cvCeil(stop.fixations * thoroughness * chance.factor(1.3)) : 0; left > 0; --left) {
            // The more places an eye weighs, the surer it is drawn to a defect.
            Spot spot = anySpot(scan, stop.panel, chance);
            while (chance.happens(expert ? 0.88 : 0.25)) {
                const Spot other = anySpot(scan, stop.panel, chance);
                spot = other.loss > spot.loss + 0.05 ? other : spot;
            }
            const Point place{
                .x = std::clamp((spot.onPage.x() + chance.normal(trackerError)) / widefield::width, 0.0, 1.0),
                .y = std::clamp((spot.onPage.y() + chance.normal(trackerError)) / widefield::height, 0.0, 1.0)};
            const double durationMs = std::round(220 * chance.factor(1.7) * (1 + (2 * spot.loss)));
            scanpath.push_back({.place = place, .startMs = timeMs, .durationMs = durationMs});
            timeMs += durationMs + saccadeMs;
        }
    }
    return scanpath;
}

} // namespace arcuate
