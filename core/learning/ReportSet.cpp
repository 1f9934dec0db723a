#include "learning/ReportSet.h"

#include "files/Files.h"
#include "imaging/Pixels.h"
#include "learning/Augmentation.h"
#include "learning/Metrics.h"

#include <opencv2/imgproc.hpp>

#include <ranges>
#include <set>

namespace arcuate {
namespace {

constexpr double jitterChance = 0.05;
constexpr double oneCellChance = 0.8;
constexpr double atMostFourCellsChance = 0.95;
/// In levels of colour, so that a cell that never changes cannot count for much.
constexpr double leastDeviation = 4;

bool isGlaucoma(const ReportExample& example) {
    return Prediction{.label = example.label}.isGlaucoma();
}

cv::Point anyNeighbour(cv::Point cell, cv::Size grid, Chance& chance) {
    for (;;) {
        const cv::Point step{static_cast<int>(chance.below(3)) - 1, static_cast<int>(chance.below(3)) - 1};
        if (step != cv::Point() && cv::Rect({}, grid).contains(cell + step)) {
            return cell + step;
        }
    }
}

/// All readers' fixations, binned on the grid.
std::vector<float> gazeTarget(const ReportExample& example, const ReportDesign& design) {
    const Scanpath all = example.gaze | std::views::join | std::ranges::to<std::vector>();
    return all.empty()
               ? std::vector<float>()
               : design.binned(design.cellsOf(all), std::vector(all.size(), 1 / static_cast<float>(all.size())));
}

} // namespace

std::vector<cv::Rect> PatchChanges::apply(std::vector<cv::Rect> cells, cv::Size grid, Chance& chance) const {
    for (cv::Rect& cell : cells) {
        const cv::Point middle =
            jitter && chance.happens(jitterChance) ? anyNeighbour(cell.tl(), grid, chance) : cell.tl();
        const double draw = receptiveField ? chance.between(0, 1) : 0;
        const int wider = draw < atMostFourCellsChance ? 2 : 3;
        const int side = draw < oneCellChance ? 1 : wider;
        const auto start = [&](int place, int length) {
            return std::clamp(place - (side == 2 ? static_cast<int>(chance.below(2)) : side / 2), 0, length - side);
        };
        cell = {start(middle.x, grid.width), start(middle.y, grid.height), side, side};
    }
    return cells;
}

void ReportSet::add(ReportExample example) {
    groups_[{example.source, isGlaucoma(example)}].push_back(examples_.size());
    examples_.push_back(std::move(example));
}

bool ReportSet::hasBothClasses() const {
    return std::ranges::any_of(examples_, isGlaucoma) && !std::ranges::all_of(examples_, isGlaucoma);
}

bool ReportSet::hasGaze() const {
    return std::ranges::any_of(examples_, [](const ReportExample& example) { return !example.gaze.empty(); });
}

std::string ReportSet::digest() const {
    std::string contents;
    for (const auto& [source, view, eye, label, gaze] : examples_) {
        contents += std::format("{} {} {} {};", source, contentHash({view.data, view.dataend}), code(eye), label);
        for (const Scanpath& scanpath : gaze) {
            contents += contentHash(std::as_bytes(std::span(scanpath)));
        }
    }
    return contentHash(contents);
}

cv::Mat1f ReportSet::separation(bool leftEye, cv::Size grid) const {
    struct Moments {
        cv::Mat3f sum;
        cv::Mat3f squares;
        double count = 0;

        [[nodiscard]] cv::Mat3f mean() const { return sum / count; }
        [[nodiscard]] cv::Mat3f variance() const { return (squares / count) - mean().mul(mean()); }
    };
    Moments healthy{.sum = cv::Mat3f::zeros(grid), .squares = cv::Mat3f::zeros(grid)};
    Moments ill{.sum = cv::Mat3f::zeros(grid), .squares = cv::Mat3f::zeros(grid)};
    for (const ReportExample& example : examples_) {
        if ((example.eye == Eye::Left) == leftEye) {
            Moments& moments = isGlaucoma(example) ? ill : healthy;
            const cv::Mat colours = resized(example.view, grid);
            cv::accumulate(colours, moments.sum);
            cv::accumulateSquare(colours, moments.squares);
            ++moments.count;
        }
    }
    cv::Mat1f distances(grid, 0);
    if (healthy.count > 0 && ill.count > 0) {
        const cv::Mat3f gap = ill.mean() - healthy.mean();
        const cv::Mat3f variance =
            ill.variance() + healthy.variance() + cv::Scalar::all(leastDeviation * leastDeviation);
        cv::transform(gap.mul(gap) / variance, distances, cv::Matx13f::ones());
    }
    return distances;
}

std::vector<Scanpath> ReportSet::rankedScanpaths(const ReportDesign& design) const {
    const cv::Mat1f inRightEye = separation(false, design.grid);
    const cv::Mat1f inLeftEye = separation(true, design.grid);
    const auto covered = [&](const Scanpath& scanpath, const cv::Mat1f& worth) {
        cv::Mat1f seen(design.grid, 0);
        for (const cv::Rect& cell : design.cellsOf(scanpath)) {
            seen(cell.tl()) = 1;
        }
        return seen.dot(worth);
    };
    std::multimap<double, Scanpath, std::greater<>> ranked;
    for (const ReportExample& example : examples_) {
        for (const Scanpath& recorded : example.gaze) {
            const Scanpath cut = recorded | std::views::take(design.grid.area()) | std::ranges::to<std::vector>();
            const Scanpath scanpath = example.eye == Eye::Left ? design.layout.inOtherEye(cut) : cut;
            ranked.emplace(covered(scanpath, inRightEye) + covered(design.layout.inOtherEye(scanpath), inLeftEye),
                           scanpath);
        }
    }
    return ranked | std::views::values | std::ranges::to<std::vector>();
}

ReportSet::Batch ReportSet::draw(int size, const ReportDesign& design, PatchChanges changes, std::uint64_t seed) const {
    Chance chance(seed);
    Batch batch;
    while (std::ssize(batch.inputs) < size) {
        const int source = examples_[chance.below(examples_.size())].source;
        const auto group = groups_.find({source, chance.happens(0.5)});
        if (group == groups_.end()) {
            continue;
        }
        const ReportExample& example = examples_[group->second[chance.below(group->second.size())]];
        const auto fixated = changes.apply(design.cellsOf(design.scanpathFor(example.eye)), design.grid, chance);
        batch.inputs.push_back(design.inputOf(reprinted(example.view, chance), example.eye, fixated));
        batch.targets.push_back(
            {.label = example.label,
             .gaze = design.kind == ReportKind::Oga ? gazeTarget(example, design) : std::vector<float>()});
    }
    return batch;
}

} // namespace arcuate
