#pragma once

#include "analysis/Calibration.h"

#include <QJsonObject>

#include <optional>
#include <span>

namespace arcuate {

struct Prediction {
    double probability = 0;
    /// The share of graders.
    double label = 0;
    /// Equal for the eyes of one patient, which are not independent.
    QString patient;

    [[nodiscard]] bool isGlaucoma() const { return label >= 0.5; }
    [[nodiscard]] bool isPositive() const { return probability >= decisionThreshold; }
};

/// Each is absent where the predictions cannot define it, as AUROC with one class.
struct Metrics {
    std::optional<double> auroc;
    /// The best at a specificity of 95% or more.
    std::optional<double> sensitivityAt95;
    std::optional<double> recall;
    std::optional<double> specificity;
    std::optional<double> f1;
    std::optional<double> accuracy;
    /// In ten bins of equal width.
    std::optional<double> ece;
    std::optional<double> mse;
};

Metrics measure(std::span<const Prediction> predictions);

/// The counts and metrics, with a 95% interval of each from resampling patients.
QJsonObject measureWithIntervals(std::span<const Prediction> predictions);

struct CurvePoint {
    double x = 0;
    double y = 0;
    /// Of the predictions behind it, on a reliability curve.
    double count = 0;
};

/// Sensitivity against 1 - specificity, from (0, 0) to (1, 1); empty with one class.
std::vector<CurvePoint> rocCurve(std::span<const Prediction> predictions);

/// The mean label against the mean probability, in ECE's bins. Neighbours are joined until each has `fewest`.
std::vector<CurvePoint> reliabilityCurve(std::span<const Prediction> predictions, int fewest);

/// Fits uncalibrated predictions to their labels, with each source reweighted to `prevalence`.
Calibration fitCalibration(std::span<const std::vector<Prediction>> sources, double prevalence);

} // namespace arcuate
