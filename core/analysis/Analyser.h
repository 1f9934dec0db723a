#pragma once

#include "analysis/FundusModel.h"
#include "analysis/Preparation.h"
#include "clinical/Case.h"
#include "engine/Scorer.h"

namespace arcuate {

enum class DeviceChoice : std::uint8_t { Auto, Cpu, Cuda };

Outcome<engine::Device> chooseDevice(DeviceChoice choice);

struct AnalysisOptions {
    /// Empty for the shipped model.
    QString modelPath;
    DeviceChoice device = DeviceChoice::Auto;
    /// By default, the one that the model was calibrated at.
    std::optional<double> prevalence;
    engine::Kernels kernels = engine::Kernels::Tuned;
};

/// Turns a case's images into results. Any thread may use it.
class Analyser {
public:
    static Outcome<Analyser> load(const AnalysisOptions& options);
    Analyser(const FundusModel& model, engine::Device device, engine::Kernels kernels = engine::Kernels::Tuned);

    [[nodiscard]] Prepared prepare(const Examined& examined) const;

    /// `prepared` and the results are in step with the case's images.
    [[nodiscard]] Outcome<std::vector<Result>> analyse(const Case& study, std::span<const Prepared> prepared) const;

    /// Whether these results are what `analyse` would give today.
    [[nodiscard]] bool isCurrent(const Case& study, std::span<const Result> results) const;

    [[nodiscard]] double prevalence() const { return calibration_.prevalence; }
    [[nodiscard]] const std::string& modelVersion() const { return version_; }

private:
    void fillIn(Result& result, const engine::Score& score, const Region& region) const;

    engine::Scorer scorer_;
    engine::Architecture architecture_;
    Calibration calibration_;
    std::string version_;
};

/// One result for each image, saying only whether it can be graded and how clear it is.
std::vector<Result> gradability(const Case& study, std::span<const Prepared> prepared);

/// For each image, the index of the photograph that serves as its fellow eye, if any.
std::vector<std::optional<std::size_t>> findFellows(const Case& study, std::span<const Result> results);

/// As the engine takes it: absent if unknown.
std::optional<bool> isMale(Sex sex);

engine::Input makeInput(const cv::Mat& crop, const Visit& visit, int fellow);

} // namespace arcuate
