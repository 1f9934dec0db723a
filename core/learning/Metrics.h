#pragma once

#include "analysis/Calibration.h"

#include <QJsonObject>

#include <optional>
#include <span>

namespace arcuate {

struct Prediction {
    double probability = 0;
    /// The share of graders; 0.5 or more counts as glaucoma.
    double label = 0;
};

/// Each is absent where the predictions cannot define it, as AUROC with one class.
struct Metrics {
    std::optional<double> auroc;
    std::optional<double> recall;
    std::optional<double> f1;
    std::optional<double> accuracy;
    /// In ten bins of equal width.
    std::optional<double> ece;
    std::optional<double> mse;

    [[nodiscard]] QJsonObject toJson() const;
};

Metrics measure(std::span<const Prediction> predictions);

/// Fits uncalibrated predictions to their labels, with each source reweighted to `prevalence`.
Calibration fitCalibration(std::span<const std::vector<Prediction>> sources, double prevalence);

} // namespace arcuate
