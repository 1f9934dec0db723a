#include "analysis/ReportDesign.h"

#include "gaze/Heat.h"
#include "imaging/Crop.h"
#include "imaging/Pixels.h"

#include <opencv2/imgproc.hpp>

#include <ranges>

namespace arcuate {
namespace {

constexpr double paintOpacity = 0.5;

/// One above the other, which is how the engine takes a sequence.
cv::Mat stacked(const cv::Mat& view, int patch, std::span<const cv::Rect> cells) {
    cv::Mat stack;
    for (const cv::Rect& cell : cells) {
        stack.push_back(resized(view(cv::Rect(cell.tl() * patch, cell.br() * patch)), {patch, patch}));
    }
    return stack;
}

/// As in the supplement's Fig. 4: warm where the eye dwelt.
cv::Mat painted(const cv::Mat& view, const HeatMap& heat) {
    cv::Mat1f shares = resized(cv::Mat(heat.weights).reshape(1, heat.rows()), view.size());
    cv::normalize(shares, shares, 0, 1, cv::NORM_MINMAX);
    cv::Mat colours;
    shares.convertTo(colours, CV_8U, 255);
    cv::applyColorMap(colours, colours, cv::COLORMAP_JET);
    cv::cvtColor(colours, colours, cv::COLOR_BGR2RGB);
    const cv::Mat1f cover = cv::min(4 * shares, 1) * paintOpacity;
    cv::Mat result;
    cv::blendLinear(colours, view, cover, cv::Mat1f(1 - cover), result);
    return result;
}

} // namespace

Scanpath ReportDesign::scanpathFor(Eye eye) const {
    return eye == Eye::Left ? layout.inOtherEye(scanpath) : scanpath;
}

std::vector<cv::Rect> ReportDesign::cellsOf(const Scanpath& fixations) const {
    std::vector<cv::Rect> cells;
    cells.reserve(fixations.size());
    for (const Fixation& fixation : fixations) {
        cells.emplace_back(cellAt(fixation.place, grid), cv::Size(1, 1));
    }
    return cells;
}

cv::Size ReportDesign::inputGrid() const {
    return seesOnlyFixatedPatches(kind) ? cv::Size(1, static_cast<int>(scanpath.size())) : grid;
}

engine::Input ReportDesign::inputOf(const cv::Mat& view, Eye eye, std::span<const cv::Rect> fixated) const {
    cv::Mat seen = view;
    if (seesOnlyFixatedPatches(kind)) {
        seen = stacked(view, view.cols / grid.width, fixated);
    } else if (kind == ReportKind::Painted) {
        seen = painted(view, heatOf(scanpathFor(eye), layout.aspect));
    }
    // A report's colours are its meaning, so unlike a photograph's they are scaled by a constant.
    engine::Input input{.pixels = std::vector<float>(seen.total() * 3)};
    seen.convertTo(cv::Mat(seen.size(), CV_32FC3, input.pixels.data()), CV_32F, 2.0 / 255, -1);
    return input;
}

std::vector<float> ReportDesign::onGrid(const std::vector<float>& attention, Eye eye) const {
    return seesOnlyFixatedPatches(kind) ? binned(cellsOf(scanpathFor(eye)), attention) : attention;
}

std::vector<float> ReportDesign::binned(std::span<const cv::Rect> cells, std::span<const float> weights) const {
    std::vector<float> sums(grid.area());
    for (const auto& [cell, weight] : std::views::zip(cells, weights)) {
        sums[(cell.y * grid.width) + cell.x] += weight;
    }
    return sums;
}

} // namespace arcuate
