#pragma once

#include "learning/ReportSet.h"
#include "learning/Sources.h"

namespace arcuate {

/// Trains a model for reports, calibrates it on the held-out fold, and writes it to `options.output`.
Outcome<ModelFile> trainReportModel(ReportKind kind, std::span<const Manifest> manifests,
                                    const TrainingOptions& options, TrainingObserver& observer);

constexpr double defaultGazeWeight = 0.05;

struct ReportVariant {
    ReportKind kind = ReportKind::Control;
    PatchChanges changes;
    /// For OGA.
    double gazeWeight = 0;
    bool worstScanpath = false;
};

/// Labelled reports and the gaze on them, prepared once for any number of runs. It throws as the engine does.
class ReportCorpus {
public:
    /// Without a backbone, runs start from the present model that is nearest to `kind`.
    static Outcome<ReportCorpus> load(ReportKind kind, std::span<const Manifest> manifests,
                                      const TrainingOptions& options, TrainingObserver& observer);

    [[nodiscard]] const Sources& sources() const { return sources_; }
    [[nodiscard]] bool hasGaze() const { return !gaze_.empty(); }

    /// Everything that decides one model.
    struct Run {
        ReportVariant variant;
        ReportSet examples;
        ReportDesign design;
        Start start;
        Schedule schedule;
        QJsonObject settings;
    };
    [[nodiscard]] Outcome<Run> plan(const Split& split, const ReportVariant& variant) const;

    /// The model has no calibration yet. Its checkpoint lies beside `output`.
    [[nodiscard]] Outcome<ModelFile> train(const Run& run, const QString& output) const;

    [[nodiscard]] Sources::Judge judgeWith(const ModelFile& model) const;

private:
    /// By source and row number, on each row's image.
    using RowGaze = std::map<std::pair<int, int>, std::vector<Scanpath>>;

    ReportCorpus(TrainingOptions options, TrainingObserver& observer, Start start);

    [[nodiscard]] Outcome<> readGaze(int source, const LabelledCase& labelled);
    [[nodiscard]] bool learnsOnlyFromSimulation(const Split& split) const;

    TrainingOptions options_;
    TrainingObserver* observer_;
    Start start_;
    ReportLayout layout_;
    cv::Size grid_;
    Sources sources_;
    RowGaze gaze_;
};

} // namespace arcuate
