#pragma once

#include "clinical/Result.h"
#include "clinical/WideField.h"

// Maps of gaze and attention, and how far two agree. `aspect` is the image's width over its height.
namespace arcuate {

/// Of each fixation's Gaussian, as a share of the image's width.
constexpr double heatSigma = 0.017;

/// A Gaussian for each fixation, weighted by its duration. It covers the image and sums to 1, unless it is all zero.
HeatMap heatOf(const Scanpath& scanpath, double aspect);

/// The map on the grid that `heatOf` uses, zero outside its region, and summing to 1.
HeatMap onHeatGrid(const HeatMap& map, double aspect);

/// The first less the second, both on that grid.
HeatMap difference(HeatMap map, const HeatMap& other);

/// The usual measures of saliency (Bylinskii et al., 2019).
struct Agreement {
    double cc = 0;
    double nss = 0;
    double sim = 0;
    double kl = 0;
};

/// How well a map foretells the gaze. Absent if either is empty or flat.
std::optional<Agreement> agreement(const HeatMap& map, const Scanpath& gaze, double aspect);

/// In step with `widefield::allPanels`. The rest of the whole lies between the panels.
using PanelShares = std::array<double, widefield::allPanels.size()>;

/// `sheet` is where the wide-field report lies on the image.
PanelShares sharesOf(const Scanpath& scanpath, const Region& sheet);
PanelShares sharesOf(const HeatMap& map, const Region& sheet, double aspect);

} // namespace arcuate
