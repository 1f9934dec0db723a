#include "review/GazeGroup.h"

#include "wording/GazeWording.h"

#include <algorithm>

namespace arcuate {

QString GazeGroup::name() const {
    return recordings.size() == 1 ? QString::fromStdString(recordings.front().reader) : tr("Experts, pooled");
}

QString GazeGroup::legend() const {
    const QString whose = GazeWording::whose(recordings);
    return borrowed ? tr("%1, from another patient's or visit's report and not this one").arg(whose) : whose;
}

bool GazeGroup::isExpert() const {
    return !recordings.empty() && recordings.front().expertise == Expertise::Expert;
}

std::vector<Gaze> gazeOn(const std::vector<Gaze>& recordings, const Image& image, int frame) {
    std::vector<Gaze> found;
    std::ranges::copy_if(recordings, std::back_inserter(found),
                         [&](const Gaze& gaze) { return gaze.image == image.hash && gaze.frame == frame; });
    return found;
}

GazeGroup expertsOf(const std::vector<Gaze>& recordings, bool borrowed) {
    GazeGroup experts{.recordings = recordings, .borrowed = borrowed};
    std::erase_if(experts.recordings, [](const Gaze& gaze) { return gaze.expertise != Expertise::Expert; });
    return experts;
}

std::vector<GazeGroup> groupsOf(const std::vector<Gaze>& recordings, bool borrowed) {
    std::vector<GazeGroup> groups;
    if (const GazeGroup experts = expertsOf(recordings, borrowed); experts.recordings.size() > 1) {
        groups.push_back(experts);
    }
    for (const Gaze& gaze : recordings) {
        groups.push_back({.recordings = {gaze}, .borrowed = borrowed});
    }
    std::ranges::stable_partition(groups, &GazeGroup::isExpert);
    return groups;
}

} // namespace arcuate
