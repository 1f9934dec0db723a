#pragma once

#include "engine/Trainer.h"
#include "imaging/Chance.h"
#include "learning/Examples.h"

#include <map>

namespace arcuate {

/// A report to train on.
struct ReportExample {
    int source = 0;
    /// The sheet at the grid's size.
    cv::Mat view;
    Eye eye = Eye::Unknown;
    float label = 0;
    /// Each reader's, on the sheet.
    std::vector<Scanpath> gaze;
};

/// FOI's augmentations.
struct PatchChanges {
    bool jitter = true;
    bool receptiveField = true;

    /// Of the fixated cells, 5% move to a neighbour; 15% grow to 2×2 cells, and 5% to 3×3.
    [[nodiscard]] std::vector<cv::Rect> apply(std::vector<cv::Rect> cells, cv::Size grid, Chance& chance) const;
};

/// The training reports of one run. Batches hold glaucoma and no glaucoma equally, from every source.
class ReportSet {
public:
    void add(ReportExample example);

    [[nodiscard]] int size() const { return static_cast<int>(examples_.size()); }
    [[nodiscard]] bool hasBothClasses() const;
    [[nodiscard]] bool hasGaze() const;
    [[nodiscard]] std::string digest() const;

    /// The recorded scanpaths, as on a right eye's sheet and cut to the grid's count of patches. First comes the one
    /// whose patches tell the classes apart best, by the distance between their mean colours.
    [[nodiscard]] std::vector<Scanpath> rankedScanpaths(const ReportDesign& design) const;

    struct Batch {
        std::vector<engine::Input> inputs;
        std::vector<engine::ReportTarget> targets;
    };
    /// The same seed gives the same batch.
    [[nodiscard]] Batch draw(int size, const ReportDesign& design, PatchChanges changes, std::uint64_t seed) const;

private:
    /// For each cell of one eye's reports: the squared distance between the classes, in deviations.
    [[nodiscard]] cv::Mat1f separation(bool leftEye, cv::Size grid) const;

    std::vector<ReportExample> examples_;
    /// The examples' indices, by source and whether they have glaucoma.
    std::map<std::pair<int, bool>, std::vector<std::size_t>> groups_;
};

} // namespace arcuate
