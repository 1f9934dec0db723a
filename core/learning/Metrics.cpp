#include "learning/Metrics.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <array>
#include <ranges>

namespace arcuate {
namespace {

constexpr double threshold = 0.5;
constexpr std::size_t binCount = 10;

bool isGlaucoma(const Prediction& prediction) {
    return prediction.label >= threshold;
}

std::optional<double> ratio(double part, double whole) {
    return whole > 0 ? std::optional(part / whole) : std::nullopt;
}

/// The chance that a glaucoma eye outranks a normal one, with ties as half.
std::optional<double> areaUnderCurve(std::span<const Prediction> predictions) {
    std::vector sorted(predictions.begin(), predictions.end());
    std::ranges::sort(sorted, {}, &Prediction::probability);
    double positives = 0;
    double negatives = 0;
    double wins = 0;
    const auto tied = [](const Prediction& left, const Prediction& right) {
        return left.probability == right.probability;
    };
    for (const auto group : sorted | std::views::chunk_by(tied)) {
        const auto ill = static_cast<double>(std::ranges::count_if(group, isGlaucoma));
        const double well = static_cast<double>(group.size()) - ill;
        wins += ill * (negatives + (well / 2));
        positives += ill;
        negatives += well;
    }
    return ratio(wins, positives * negatives);
}

struct Point {
    double logOdds;
    double target;
    double weight;
};

void addBalanced(std::vector<Point>& points, std::span<const Prediction> source, double prevalence) {
    double ill = 0;
    for (const Prediction& prediction : source) {
        ill += prediction.label;
    }
    const auto count = static_cast<double>(source.size());
    const double well = count - ill;
    if (ill == 0 || well == 0) {
        return;
    }
    // Platt's softened targets keep the slope finite when a small set separates perfectly.
    for (const Prediction& prediction : source) {
        const double logOdds = logit(std::clamp(prediction.probability, 1e-9, 1 - 1e-9));
        points.push_back({logOdds, (ill + 1) / (ill + 2), prediction.label * prevalence * count / ill});
        points.push_back({logOdds, 1 / (well + 2), (1 - prediction.label) * (1 - prevalence) * count / well});
    }
}

} // namespace

QJsonObject Metrics::toJson() const {
    const auto value = [](std::optional<double> metric) { return metric ? QJsonValue(*metric) : QJsonValue(); };
    return {{"auroc", value(auroc)},       {"recall", value(recall)}, {"f1", value(f1)},
            {"accuracy", value(accuracy)}, {"ece", value(ece)},       {"mse", value(mse)}};
}

Metrics measure(std::span<const Prediction> predictions) {
    double ill = 0;
    double flagged = 0;
    double caught = 0;
    double right = 0;
    double squaredError = 0;
    std::array<double, binCount> excessByBin{};
    for (const Prediction& prediction : predictions) {
        const bool positive = prediction.probability >= threshold;
        ill += isGlaucoma(prediction) ? 1 : 0;
        flagged += positive ? 1 : 0;
        caught += positive && isGlaucoma(prediction) ? 1 : 0;
        right += positive == isGlaucoma(prediction) ? 1 : 0;
        const double excess = prediction.probability - prediction.label;
        squaredError += excess * excess;
        excessByBin[std::min(static_cast<std::size_t>(prediction.probability * binCount), binCount - 1)] += excess;
    }
    const auto count = static_cast<double>(predictions.size());
    const double gap =
        std::ranges::fold_left(excessByBin, 0.0, [](double sum, double bin) { return sum + std::abs(bin); });
    return {.auroc = areaUnderCurve(predictions),
            .recall = ratio(caught, ill),
            .f1 = ratio(2 * caught, ill + flagged),
            .accuracy = ratio(right, count),
            .ece = ratio(gap, count),
            .mse = ratio(squaredError, count)};
}

Calibration fitCalibration(std::span<const std::vector<Prediction>> sources, double prevalence) {
    std::vector<Point> points;
    for (const std::vector<Prediction>& source : sources) {
        addBalanced(points, source, prevalence);
    }
    // Newton's method on the logistic loss. Started flat, it approaches the optimum without overshooting.
    cv::Vec2d line(0, logit(prevalence));
    for (int iteration = 0; iteration < 30; ++iteration) {
        cv::Vec2d gradient;
        cv::Matx22d curvature = cv::Matx22d::eye() * 1e-6;
        for (const Point& point : points) {
            const cv::Vec2d features(point.logOdds, 1);
            const double probability = logistic(line.dot(features));
            gradient += features * (point.weight * (probability - point.target));
            curvature += features * features.t() * (point.weight * probability * (1 - probability));
        }
        line -= curvature.inv() * gradient;
    }
    return {.slope = line[0], .intercept = line[1], .prevalence = prevalence};
}

} // namespace arcuate
