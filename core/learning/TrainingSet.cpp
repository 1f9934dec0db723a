#include "learning/TrainingSet.h"

#include "files/Files.h"
#include "imaging/Jpeg.h"
#include "learning/Augmentation.h"

#include <numeric>
#include <ranges>

namespace arcuate {
namespace {

/// Above any clinic's, so that few steps are spent on easy normal eyes. Calibration undoes it.
constexpr double trainingPrevalence = 0.35;
/// Below 1, a small source is seen more often than its size alone would give.
constexpr double sourceSizePower = 0.75;
constexpr double hidingChance = 0.3;

engine::Target targetOf(const ManifestRow& row, const Prepared& prepared) {
    return {.label = static_cast<float>(row.label),
            .variance = row.graders > 1 ? std::optional<float>(row.variance.value_or(row.label * (1 - row.label)))
                                        : std::nullopt,
            .age = row.age,
            .male = isMale(row.sex),
            .ratio = prepared.disc.transform(&Disc::verticalRatio)};
}

} // namespace

double TrainingSet::Unit::meanLabel() const {
    return (eyes.front().target.label + eyes.back().target.label) / 2;
}

void TrainingSet::add(int source, const LabelledCase& labelled) {
    const auto fellows = findFellows(labelled.study, gradability(labelled.study, labelled.prepared));
    const auto example = [&](std::size_t index) {
        ++imageCount_;
        const ManifestRow& row = labelled.rows[index];
        contents_ += std::format("{} {} {} {} {};", contentHash(labelled.prepared[index].wideCrop), source, row.label,
                                 row.age.value_or(-1), std::to_underlying(row.sex));
        return Example{.crop = labelled.prepared[index].wideCrop, .target = targetOf(row, labelled.prepared[index])};
    };
    const Visit visit = labelled.study.visit();
    if (visit.age) {
        ages_.push_back(*visit.age);
    }
    if (visit.sex != Sex::Unknown) {
        sexes_.push_back(visit.sex);
    }
    for (std::size_t index = 0; index < fellows.size(); ++index) {
        const std::optional<std::size_t> fellow = fellows[index];
        const bool paired = fellow && fellows[*fellow] == index;
        if (labelled.prepared[index].withheld || (paired && *fellow < index)) {
            continue;
        }
        units_.push_back({.source = source, .visit = visit, .eyes = {example(index)}});
        if (paired) {
            units_.back().eyes.push_back(example(*fellow));
        }
    }
}

/// A pair is drawn whole, so weights go by its mean label, tilted by bisection until the prevalence is right.
std::vector<double> TrainingSet::balancedWeights(std::span<const Unit> source) {
    std::vector<double> weights(source.size());
    double low = -10;
    double high = 10;
    double eyes = 0;
    for (int iteration = 0; iteration < 40; ++iteration) {
        const double tilt = (low + high) / 2;
        double ill = 0;
        eyes = 0;
        for (auto&& [unit, weight] : std::views::zip(source, weights)) {
            weight = std::exp(tilt * unit.meanLabel());
            eyes += weight * static_cast<double>(unit.eyes.size());
            ill += weight * static_cast<double>(unit.eyes.size()) * unit.meanLabel();
        }
        (ill / eyes < trainingPrevalence ? low : high) = tilt;
    }
    const double images = std::ranges::fold_left(
        source, 0.0, [](double sum, const Unit& unit) { return sum + static_cast<double>(unit.eyes.size()); });
    for (double& weight : weights) {
        weight *= std::pow(images, sourceSizePower) / eyes;
    }
    return weights;
}

void TrainingSet::balance() {
    cumulativeWeights_.clear();
    const auto sameSource = [](const Unit& left, const Unit& right) { return left.source == right.source; };
    for (const auto source : units_ | std::views::chunk_by(sameSource)) {
        std::ranges::copy(balancedWeights(source), std::back_inserter(cumulativeWeights_));
    }
    std::partial_sum(cumulativeWeights_.begin(), cumulativeWeights_.end(), cumulativeWeights_.begin());
}

std::string TrainingSet::digest() const {
    return contentHash(contents_);
}

bool TrainingSet::hasBothClasses() const {
    return std::ranges::any_of(units_, [](const Unit& unit) { return unit.meanLabel() > 0; }) &&
           std::ranges::any_of(units_, [](const Unit& unit) { return unit.meanLabel() < 1; });
}

/// Sources draw the line of glaucoma in different places, so "unknown" must not tell one from another.
Visit TrainingSet::completed(Visit visit, Chance& chance) const {
    if (!visit.age && !ages_.empty()) {
        visit.age = ages_[chance.below(ages_.size())];
    }
    if (visit.sex == Sex::Unknown && !sexes_.empty()) {
        visit.sex = sexes_[chance.below(sexes_.size())];
    }
    return visit;
}

Batch TrainingSet::draw(int size, int side, std::uint64_t seed, Pairing pairing) const {
    Chance chance(seed);
    const auto hide = [&] { return chance.happens(hidingChance); };
    Batch batch;
    while (std::ssize(batch.inputs) < size) {
        const auto drawn = std::ranges::lower_bound(cumulativeWeights_, chance.between(0, cumulativeWeights_.back()));
        const Unit& unit = units_[drawn - cumulativeWeights_.begin()];
        const Visit visit = completed(unit.visit, chance);
        const Visit shown{.age = hide() ? std::nullopt : visit.age, .sex = hide() ? Sex::Unknown : visit.sex};
        const int first = static_cast<int>(batch.inputs.size());
        const int count = std::min(static_cast<int>(unit.eyes.size()), size - first);
        const bool together = count == 2 && !hide() && pairing == Pairing::Fellow;
        for (int eye = 0; eye < count; ++eye) {
            const cv::Mat crop = augment(decodeJpeg(unit.eyes[eye].crop, fullSize).value(), side, chance);
            batch.inputs.push_back(makeInput(crop, shown, first + (together ? 1 - eye : eye)));
            batch.targets.push_back(unit.eyes[eye].target);
        }
    }
    return batch;
}

} // namespace arcuate
