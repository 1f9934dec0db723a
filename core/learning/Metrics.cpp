#include "learning/Metrics.h"

#include "clinical/Quantile.h"
#include "learning/Json.h"

#include <QJsonArray>
#include <opencv2/core.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <ranges>

namespace arcuate {
namespace {

constexpr std::size_t binCount = 10;
constexpr int resamples = 1000;
/// With fewer eyes in a class, resampling makes AUROC's interval too narrow, and gives a perfect one none at all.
constexpr qint64 fewestToResample = 10;

using Metric = std::optional<double> Metrics::*;

constexpr std::array<std::pair<const char*, Metric>, 8> metricNames{
    {{"auroc", &Metrics::auroc},
     {"sensitivity_at_95_specificity", &Metrics::sensitivityAt95},
     {"recall", &Metrics::recall},
     {"specificity", &Metrics::specificity},
     {"f1", &Metrics::f1},
     {"accuracy", &Metrics::accuracy},
     {"ece", &Metrics::ece},
     {"mse", &Metrics::mse}}};

std::optional<double> ratio(double part, double whole) {
    return whole > 0 ? std::optional(part / whole) : std::nullopt;
}

/// Predictions from the highest down, each counted as often as its patient was drawn: once, until `resample`.
class Sample {
public:
    explicit Sample(std::span<const Prediction> predictions) : sorted_(predictions.begin(), predictions.end()) {
        std::ranges::stable_sort(sorted_, std::greater(), &Prediction::probability);
        std::map<QString, std::size_t> numbers;
        for (const Prediction& prediction : sorted_) {
            patients_.push_back(numbers.try_emplace(prediction.patient, numbers.size()).first->second);
        }
        draws_.assign(numbers.size(), 1);
    }

    void resample(cv::RNG& random) {
        std::ranges::fill(draws_, 0);
        for (std::size_t draw = 0; draw < draws_.size(); ++draw) {
            ++draws_[random(static_cast<unsigned>(draws_.size()))];
        }
    }

    [[nodiscard]] std::vector<CurvePoint> roc() const {
        std::vector<CurvePoint> curve(1);
        CurvePoint passed;
        for (std::size_t index = 0; index < sorted_.size(); ++index) {
            (sorted_[index].isGlaucoma() ? passed.y : passed.x) += countOf(index);
            if (index + 1 == sorted_.size() || sorted_[index + 1].probability != sorted_[index].probability) {
                curve.push_back(passed);
            }
        }
        if (passed.x == 0 || passed.y == 0) {
            return {};
        }
        for (CurvePoint& point : curve) {
            point = {.x = point.x / passed.x, .y = point.y / passed.y};
        }
        return curve;
    }

    [[nodiscard]] std::vector<CurvePoint> reliability() const {
        std::vector<CurvePoint> bins(binCount);
        for (const auto& [index, prediction] : std::views::enumerate(sorted_)) {
            CurvePoint& bin = bins[std::min(static_cast<std::size_t>(prediction.probability * binCount), binCount - 1)];
            bin.x += prediction.probability * countOf(index);
            bin.y += prediction.label * countOf(index);
            bin.count += countOf(index);
        }
        std::erase_if(bins, [](const CurvePoint& bin) { return bin.count == 0; });
        for (CurvePoint& bin : bins) {
            bin = {.x = bin.x / bin.count, .y = bin.y / bin.count, .count = bin.count};
        }
        return bins;
    }

    [[nodiscard]] Metrics measure() const {
        // By truth, then by call.
        cv::Matx22d table;
        double squaredError = 0;
        for (const auto& [index, prediction] : std::views::enumerate(sorted_)) {
            table(prediction.isGlaucoma() ? 1 : 0, prediction.isPositive() ? 1 : 0) += countOf(index);
            squaredError += std::pow(prediction.probability - prediction.label, 2) * countOf(index);
        }
        double gap = 0;
        for (const CurvePoint& bin : reliability()) {
            gap += std::abs(bin.x - bin.y) * bin.count;
        }
        const double count = cv::sum(table)[0];
        Metrics metrics{.recall = ratio(table(1, 1), table(1, 1) + table(1, 0)),
                        .specificity = ratio(table(0, 0), table(0, 0) + table(0, 1)),
                        .f1 = ratio(2 * table(1, 1), (2 * table(1, 1)) + table(1, 0) + table(0, 1)),
                        .accuracy = ratio(cv::trace(table), count),
                        .ece = ratio(gap, count),
                        .mse = ratio(squaredError, count)};
        const std::vector<CurvePoint> curve = roc();
        for (const auto& [from, to] : curve | std::views::pairwise) {
            metrics.auroc = metrics.auroc.value_or(0) + ((to.x - from.x) * (from.y + to.y) / 2);
            metrics.sensitivityAt95 = to.x <= 0.05 ? to.y : metrics.sensitivityAt95.value_or(0);
        }
        return metrics;
    }

private:
    [[nodiscard]] double countOf(std::size_t index) const { return draws_[patients_[index]]; }

    std::vector<Prediction> sorted_;
    std::vector<std::size_t> patients_;
    std::vector<int> draws_;
};

struct Observation {
    double logOdds;
    double target;
    double weight;
};

void addBalanced(std::vector<Observation>& points, std::span<const Prediction> source, double prevalence) {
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

/// Newcombe's score interval (Statistics in Medicine 25:559, 2006): the true values that would not make this one rare.
QJsonArray scoreInterval(double auroc, double ill, double well) {
    const auto isPlausible = [&](double truth) {
        const double spread = ((1 - truth) / (2 - truth)) + (truth / (1 + truth));
        const double variance = truth * (1 - truth) * (1 + ((((ill + well) / 2) - 1) * spread)) / (ill * well);
        return std::abs(truth - auroc) <= 1.96 * std::sqrt(variance);
    };
    QJsonArray ends;
    for (double outside : {0.0, 1.0}) {
        double inside = auroc;
        for (int halving = 0; halving < 30; ++halving) {
            const double middle = (inside + outside) / 2;
            (isPlausible(middle) ? inside : outside) = middle;
        }
        ends << inside;
    }
    return ends;
}

} // namespace

Metrics measure(std::span<const Prediction> predictions) {
    return Sample(predictions).measure();
}

QJsonObject measureWithIntervals(std::span<const Prediction> predictions) {
    Sample sample(predictions);
    const Metrics observed = sample.measure();
    cv::RNG random(1);
    std::vector<Metrics> others(resamples);
    for (Metrics& other : others) {
        sample.resample(random);
        other = sample.measure();
    }
    const qint64 ill = std::ranges::count_if(predictions, &Prediction::isGlaucoma);
    const qint64 well = std::ssize(predictions) - ill;
    QJsonObject fields{{"n", ill + well}, {"glaucoma", ill}};
    QJsonObject intervals;
    for (const auto& [name, metric] : metricNames) {
        std::vector<double> values;
        for (const Metrics& other : others) {
            if (const std::optional<double> value = other.*metric) {
                values.push_back(*value);
            }
        }
        fields[name] = valueOrNull(observed.*metric);
        intervals[name] = values.empty() ? QJsonValue() : QJsonArray{quantile(values, 0.025), quantile(values, 0.975)};
    }
    if (observed.auroc && std::min(ill, well) < fewestToResample) {
        intervals["auroc"] = scoreInterval(*observed.auroc, static_cast<double>(ill), static_cast<double>(well));
    }
    fields["intervals"] = intervals;
    return fields;
}

std::vector<CurvePoint> rocCurve(std::span<const Prediction> predictions) {
    return Sample(predictions).roc();
}

std::vector<CurvePoint> reliabilityCurve(std::span<const Prediction> predictions, int fewest) {
    std::vector<CurvePoint> bins = Sample(predictions).reliability();
    while (bins.size() > 1 && std::ranges::min(bins, {}, &CurvePoint::count).count < fewest) {
        const auto small = std::ranges::min_element(bins, {}, &CurvePoint::count);
        const bool downwards = small + 1 == bins.end() || (small != bins.begin() && small[-1].count < small[1].count);
        CurvePoint& other = small[downwards ? -1 : 1];
        const double count = other.count + small->count;
        other = {.x = std::lerp(other.x, small->x, small->count / count),
                 .y = std::lerp(other.y, small->y, small->count / count),
                 .count = count};
        bins.erase(small);
    }
    return bins;
}

Calibration fitCalibration(std::span<const std::vector<Prediction>> sources, double prevalence) {
    std::vector<Observation> points;
    for (const std::vector<Prediction>& source : sources) {
        addBalanced(points, source, prevalence);
    }
    // Newton's method on the logistic loss. Started flat, it approaches the optimum without overshooting.
    cv::Vec2d line(0, logit(prevalence));
    for (int iteration = 0; iteration < 30; ++iteration) {
        cv::Vec2d gradient;
        cv::Matx22d curvature = cv::Matx22d::eye() * 1e-6;
        for (const Observation& point : points) {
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
