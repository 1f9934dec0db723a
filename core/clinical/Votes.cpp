#include "clinical/Votes.h"

#include <algorithm>
#include <functional>

namespace arcuate {

std::optional<double> meanOf(const Votes& votes) {
    if (votes.empty()) {
        return std::nullopt;
    }
    return std::ranges::fold_left(votes, 0.0, std::plus()) / static_cast<double>(votes.size());
}

bool isSplit(const Votes& votes) {
    return !votes.empty() && std::ranges::min(votes) < decisionThreshold &&
           std::ranges::max(votes) >= decisionThreshold;
}

Votes shifted(Votes votes, double fromPrevalence, double toPrevalence) {
    for (double& vote : votes) {
        vote = logistic(logit(vote) + (logit(toPrevalence) - logit(fromPrevalence)));
    }
    return votes;
}

} // namespace arcuate
