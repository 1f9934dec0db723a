#include "clinical/Gaze.h"

#include <algorithm>
#include <ranges>

namespace arcuate {

Scanpath carried(const Scanpath& scanpath, const Region& from, const Region& to) {
    Scanpath result;
    for (Fixation fixation : scanpath) {
        if (from.contains(fixation.place)) {
            fixation.place = to.at(from.fractionsOf(fixation.place));
            result.push_back(fixation);
        }
    }
    return result;
}

Scanpath pooled(const std::vector<Gaze>& recordings) {
    return recordings | std::views::transform(&Gaze::scanpath) | std::views::join | std::ranges::to<std::vector>();
}

double dwellMs(const Scanpath& scanpath) {
    return std::ranges::fold_left(scanpath | std::views::transform(&Fixation::durationMs), 0.0, std::plus());
}

} // namespace arcuate
