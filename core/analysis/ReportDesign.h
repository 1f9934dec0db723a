#pragma once

#include "analysis/ReportLayout.h"
#include "clinical/Codes.h"
#include "engine/Model.h"

namespace arcuate {

/// The ViTs of Kaushal et al.
enum class ReportKind : std::uint8_t {
    Control,
    /// The whole report, with attention that was drawn towards the gaze in training.
    Oga,
    /// Only the fixated patches, in order, with sinusoidal positions.
    Foi,
    // Two baselines: those patches with learned positions, and the whole report under a heatmap.
    Fixated,
    Painted,
};

constexpr auto codesOf(ReportKind /*tag*/) {
    return codeList("control", "oga", "foi", "fixated", "painted");
}

constexpr bool seesOnlyFixatedPatches(ReportKind kind) {
    return kind == ReportKind::Foi || kind == ReportKind::Fixated;
}

constexpr bool carriesScanpath(ReportKind kind) {
    return seesOnlyFixatedPatches(kind) || kind == ReportKind::Painted;
}

/// How a report becomes one model's input.
struct ReportDesign {
    ReportKind kind = ReportKind::Control;
    ReportLayout layout;
    /// In patches across and down the sheet.
    cv::Size grid;
    /// On a right eye's sheet. One serves every report, so no tracker is needed in use.
    Scanpath scanpath;
    std::optional<Starter> starter;

    [[nodiscard]] Scanpath scanpathFor(Eye eye) const;

    /// The cell of the grid that each fixation falls in.
    [[nodiscard]] std::vector<cv::Rect> cellsOf(const Scanpath& fixations) const;

    /// The patches that its network takes, across and down.
    [[nodiscard]] cv::Size inputGrid() const;

    /// `view` is the sheet at the grid's size. A fixated patch that covers several cells is shrunk to one.
    [[nodiscard]] engine::Input inputOf(const cv::Mat& view, Eye eye, std::span<const cv::Rect> fixated) const;

    /// The network's attention, laid back on the grid.
    [[nodiscard]] std::vector<float> onGrid(const std::vector<float>& attention, Eye eye) const;

    /// Each weight added to its cell.
    [[nodiscard]] std::vector<float> binned(std::span<const cv::Rect> cells, std::span<const float> weights) const;
};

} // namespace arcuate
