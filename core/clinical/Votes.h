#pragma once

#include <cmath>
#include <optional>
#include <vector>

namespace arcuate {

/// From this probability on, a score counts as positive.
constexpr double decisionThreshold = 0.5;

constexpr double leastPrevalence = 0.001;
constexpr double mostPrevalence = 0.999;

inline double logit(double probability) {
    return std::log(probability / (1 - probability));
}

inline double logistic(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

/// Samples of one model, each a calibrated probability.
using Votes = std::vector<double>;

/// The probability that they stand for; absent if there are none.
std::optional<double> meanOf(const Votes& votes);

/// Whether they fall on both sides of the threshold.
bool isSplit(const Votes& votes);

/// By Bayes' rule, another prevalence multiplies the odds of each by a constant.
Votes shifted(Votes votes, double fromPrevalence, double toPrevalence);

} // namespace arcuate
