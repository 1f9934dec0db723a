#include "gaze/Heat.h"

#include "imaging/Crop.h"

#include <opencv2/imgproc.hpp>

#include <ranges>

namespace arcuate {
namespace {

/// Five cells to a sigma, so the image's own size never matters.
constexpr int gridColumns = 300;
constexpr int mostGridRows = 8 * gridColumns;
/// For KL, no place counts as less likely than this share of an even spread.
constexpr double leastShareOfEven = 1e-3;

cv::Size gridFor(double aspect) {
    return {gridColumns, std::clamp(cvRound(gridColumns / aspect), 1, mostGridRows)};
}

cv::Mat1f asMat(const HeatMap& map) {
    return cv::Mat(map.weights).reshape(1, map.rows());
}

HeatMap normalised(const cv::Mat1f& weights) {
    const double total = cv::sum(weights)[0];
    const cv::Mat1f shares = total > 0 ? cv::Mat1f(weights / total) : weights;
    return {.columns = shares.cols, .weights = {shares.begin(), shares.end()}};
}

} // namespace

HeatMap heatOf(const Scanpath& scanpath, double aspect) {
    cv::Mat1f dwell(gridFor(aspect), 0);
    for (const Fixation& fixation : scanpath) {
        dwell(cellAt(fixation.place, dwell.size())) += static_cast<float>(fixation.durationMs);
    }
    cv::GaussianBlur(dwell, dwell, {}, heatSigma * dwell.cols, heatSigma * dwell.rows * aspect, cv::BORDER_REFLECT);
    return normalised(dwell);
}

HeatMap onHeatGrid(const HeatMap& map, double aspect) {
    const cv::Size grid = gridFor(aspect);
    cv::Mat1f weights(grid, 0);
    const cv::Rect covered = pixelsOf(map.region, grid);
    if (const cv::Rect visible = covered & cv::Rect({}, grid); !map.weights.empty() && !visible.empty()) {
        cv::Mat1f stretched;
        cv::resize(asMat(map), stretched, covered.size());
        stretched(visible - covered.tl()).copyTo(weights(visible));
    }
    return normalised(weights);
}

HeatMap difference(HeatMap map, const HeatMap& other) {
    std::ranges::transform(map.weights, other.weights, map.weights.begin(), std::minus());
    return map;
}

std::optional<Agreement> agreement(const HeatMap& map, const Scanpath& gaze, double aspect) {
    const HeatMap foretold = onHeatGrid(map, aspect);
    const HeatMap seen = heatOf(gaze, aspect);
    const auto standardised = [](const HeatMap& each) -> cv::Mat1f {
        cv::Scalar mean;
        cv::Scalar deviation;
        cv::meanStdDev(each.weights, mean, deviation);
        return deviation[0] > 1e-3 * mean[0] ? cv::Mat1f((asMat(each) - mean[0]) / deviation[0]) : cv::Mat1f();
    };
    const cv::Mat1f scores = standardised(foretold);
    const cv::Mat1f gazeScores = standardised(seen);
    if (scores.empty() || gazeScores.empty()) {
        return std::nullopt;
    }
    const auto cells = static_cast<double>(scores.total());
    Agreement result{.cc = scores.dot(gazeScores) / cells};
    for (const Fixation& fixation : gaze) {
        result.nss += scores(cellAt(fixation.place, scores.size())) / static_cast<double>(gaze.size());
    }
    for (const auto [p, q] : std::views::zip(foretold.weights, seen.weights)) {
        result.sim += std::min(p, q);
        result.kl += q > 0 ? q * std::log(q / std::max<double>(p, std::min<double>(q, leastShareOfEven / cells))) : 0;
    }
    return result;
}

PanelShares sharesOf(const Scanpath& scanpath, const Region& sheet) {
    PanelShares shares{};
    const double total = dwellMs(scanpath);
    for (const Fixation& fixation : scanpath) {
        if (const auto panel = widefield::panelAt(sheet.fractionsOf(fixation.place)); panel && total > 0) {
            shares.at(std::to_underlying(*panel)) += fixation.durationMs / total;
        }
    }
    return shares;
}

PanelShares sharesOf(const HeatMap& map, const Region& sheet, double aspect) {
    const HeatMap fine = onHeatGrid(map, aspect);
    Scanpath cells;
    for (const auto [index, weight] : std::views::enumerate(fine.weights)) {
        const auto [row, column] = std::div(static_cast<int>(index), fine.columns);
        cells.push_back(
            {.place = {.x = (column + 0.5) / fine.columns, .y = (row + 0.5) / fine.rows()}, .durationMs = weight});
    }
    return sharesOf(cells, sheet);
}

} // namespace arcuate
