#pragma once

#include <cmath>

namespace arcuate {

constexpr double defaultPrevalence = 0.25;

inline double logit(double probability) {
    return std::log(probability / (1 - probability));
}

inline double logistic(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

/// Platt scaling of each vote, true at a stated prevalence.
struct Calibration {
    double slope = 1;
    double intercept = 0;
    double prevalence = defaultPrevalence;

    [[nodiscard]] double probability(double voteLogit) const { return logistic((slope * voteLogit) + intercept); }

    /// By Bayes' rule, another prevalence multiplies the odds by a constant.
    [[nodiscard]] Calibration at(double other) const {
        return {.slope = slope, .intercept = intercept + (logit(other) - logit(prevalence)), .prevalence = other};
    }
};

} // namespace arcuate
