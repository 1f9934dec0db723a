#pragma once

#include "clinical/Votes.h"

namespace arcuate {

constexpr double defaultPrevalence = 0.25;

/// Platt scaling of each vote, true at a stated prevalence.
struct Calibration {
    double slope = 1;
    double intercept = 0;
    double prevalence = defaultPrevalence;

    [[nodiscard]] Votes apply(const auto& logits) const {
        Votes votes;
        for (const double vote : logits) {
            votes.push_back(logistic((slope * vote) + intercept));
        }
        return votes;
    }
};

} // namespace arcuate
