#include "clinical/WideField.h"

#include <utility>

namespace arcuate::widefield {
namespace {

constexpr std::array regions{between(114, 69, 818, 280),   between(111, 280, 820, 432),  between(66, 538, 348, 749),
                             between(435, 538, 717, 749),  between(808, 486, 950, 760),  between(1009, 558, 1197, 746),
                             between(1025, 69, 1431, 475), between(1288, 561, 1477, 750)};

/// Titles and scales lie this close to their panel, and a tracker errs by about as much.
constexpr double fringe = 24;

} // namespace

Region regionOf(Panel panel) {
    return regions.at(std::to_underlying(panel));
}

Region withLegends(Panel panel) {
    const Region region = regionOf(panel);
    return Region::around(region.centre(), region.width + (2 * fringe / width), region.height + (2 * fringe / height));
}

std::optional<Panel> panelAt(Point point) {
    for (const auto extent : {regionOf, withLegends}) {
        for (const Panel panel : allPanels) {
            if (extent(panel).contains(point)) {
                return panel;
            }
        }
    }
    return std::nullopt;
}

Point inOtherEye(Point point) {
    const std::optional<Panel> panel = panelAt(point);
    // These three run from temporal to nasal, or round the disc, the same way in both eyes.
    if (!panel || panel == Panel::CircleScan || panel == Panel::Profile || panel == Panel::Sectors) {
        return point;
    }
    return {.x = (2 * regionOf(*panel).centre().x) - point.x, .y = point.y};
}

} // namespace arcuate::widefield
