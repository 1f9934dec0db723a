#pragma once

#include "learning/Evaluation.h"
#include "learning/Fitting.h"

namespace arcuate {

/// Which rows a run may use, and for what.
struct Split {
    /// It calibrates, and is not trained on.
    int holdout = 0;
    /// These are neither trained nor calibrated on.
    std::optional<int> unseenFold;
    std::optional<std::size_t> unseenSource;
};

/// The manifests' cases, prepared once for any number of runs.
class Sources {
public:
    static Outcome<Sources> load(std::span<const Manifest> manifests, const Preparer& prepare,
                                 TrainingObserver& observer);

    [[nodiscard]] std::span<const Manifest> manifests() const { return manifests_; }
    /// The indices of the manifests that are not for training only, and their folds.
    [[nodiscard]] std::vector<std::size_t> measured() const;
    [[nodiscard]] std::set<int> folds() const;
    [[nodiscard]] Split usualSplit(const TrainingOptions& options) const;

    struct Member {
        int source = 0;
        const LabelledCase* labelled = nullptr;
    };
    [[nodiscard]] std::vector<Member> all() const;
    [[nodiscard]] std::vector<Member> trained(const Split& split) const;
    [[nodiscard]] std::vector<Member> calibrating(const Split& split) const;
    /// Known before training, so that an hour is not spent in vain.
    [[nodiscard]] bool canCalibrate(const Split& split) const;
    /// For a run's settings.
    [[nodiscard]] QJsonObject describe(const Split& split, double prevalence, const std::string& digest) const;

    /// A model's results for a case, in step with its images.
    using Judge = std::function<Outcome<std::vector<Result>>(const LabelledCase&)>;

    /// The answers on one source: one fold of it, or all.
    [[nodiscard]] Outcome<Evaluation> evaluate(const Judge& judge, std::size_t source, std::optional<int> fold) const;

    /// The model, which `judge` runs with no calibration, calibrated on the held-out fold and with its results there.
    [[nodiscard]] Outcome<ModelFile> calibrate(const ModelFile& model, const Judge& judge, const Split& split,
                                               const QJsonObject& settings) const;

private:
    [[nodiscard]] bool trainsOn(const Split& split, std::size_t source, int fold) const;
    [[nodiscard]] bool calibratesOn(const Split& split, std::size_t source) const;
    [[nodiscard]] std::vector<Member> select(const std::function<bool(std::size_t source, int fold)>& wanted) const;

    std::span<const Manifest> manifests_;
    /// In step with the manifests.
    std::vector<std::vector<LabelledCase>> cases_;
};

/// For a provenance: the manifest's name, and those of its folds that were `trained` on.
QJsonObject describeSource(const Manifest& manifest, const std::function<bool(int fold)>& trained);

} // namespace arcuate
