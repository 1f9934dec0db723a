#include "engine/Loss.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/zeros.h>
#include <ATen/ops/zeros_like.h>

namespace arcuate::engine {
namespace {

// The paper gives no values. These keep each side term well below the votes' error.
constexpr double ageWeight = 0.01;
constexpr double sexWeight = 0.005;
constexpr double varianceWeight = 0.1;
/// Having to tell the ratio turns the network to the cup, which looks alike on every camera.
constexpr double ratioWeight = 0.05;

constexpr double pixelWeight = 2;
constexpr double eyeWeight = 0.1;
/// In pixels. It gives an empty mask, rightly left empty, a perfect overlap.
constexpr double overlapSmoothing = 20;

/// One field of the targets.
struct Column {
    at::Tensor values;
    at::Tensor known;

    template <typename Truth, typename Field>
    Column(std::span<const Truth> targets, at::Device device, Field field) {
        std::vector<float> pairs;
        for (const Truth& target : targets) {
            const std::optional<float> value = field(target);
            pairs.insert(pairs.end(), {value.value_or(0), value ? 1.F : 0.F});
        }
        const at::Tensor table = at::tensor(pairs).view({-1, 2}).to(device);
        values = table.select(1, 0);
        known = table.select(1, 1);
    }

    /// Over the rows where the field is known; zero if there are none.
    [[nodiscard]] at::Tensor mean(const at::Tensor& errors) const {
        return (errors * known).sum() / known.sum().clamp_min(1);
    }

    [[nodiscard]] at::Tensor crossEntropy(const at::Tensor& logits) const {
        return mean(at::binary_cross_entropy_with_logits(logits, values, {}, {}, at::Reduction::None));
    }
};

} // namespace

Loss computeLoss(const Network& network, const at::Tensor& summary, const at::Tensor& masks,
                 std::span<const Target> targets) {
    const at::Device device = summary.device();
    const Column labels(targets, device, [](const Target& target) { return target.label; });
    const Column variances(targets, device, [](const Target& target) { return target.variance; });
    const Column ages(targets, device, [](const Target& target) {
        return target.age ? std::optional(standardAge(*target.age)) : std::nullopt;
    });
    const Column ratios(targets, device, [&](const Target& target) {
        return target.ratio && network.usesRatio() ? std::optional(standardRatio(*target.ratio)) : std::nullopt;
    });
    const Column sexes(targets, device, [](const Target& target) { return std::optional<float>(target.male); });

    const at::Tensor votes = network.vote(summary, masks).sigmoid();
    const at::Tensor vote = (votes - labels.values.unsqueeze(1)).square().mean();
    const at::Tensor spread = (votes - votes.mean(1, true)).square().mean(1);
    const at::Tensor variance = variances.mean((spread - variances.values).square());
    const at::Tensor ratio = ratios.mean((network.guessRatio(summary) - ratios.values).square());
    at::Tensor age = at::zeros_like(vote);
    at::Tensor sex = age;
    if (const auto guesses = network.guessMetadata(summary)) {
        age = ages.mean((guesses->age - ages.values).square());
        sex = sexes.crossEntropy(guesses->male);
    }

    const at::Tensor total = vote + ageWeight * age + sexWeight * sex + varianceWeight * variance + ratioWeight * ratio;
    return {.total = total,
            .terms = {.vote = vote.item<double>(),
                      .age = age.item<double>(),
                      .sex = sex.item<double>(),
                      .variance = variance.item<double>(),
                      .ratio = ratio.item<double>(),
                      .total = total.item<double>()}};
}

Loss computeLoss(const at::Tensor& voteLogits, const at::Tensor& attention, std::span<const ReportTarget> targets,
                 double gazeWeight) {
    const at::Device device = attention.device();
    const Column labels(targets, device, [](const ReportTarget& target) { return target.label; });
    const Column watched(targets, device, [](const ReportTarget& target) {
        return target.gaze.empty() ? std::nullopt : std::optional(1.F);
    });
    std::vector<at::Tensor> gaze;
    for (const ReportTarget& target : targets) {
        gaze.push_back(target.gaze.empty() ? at::zeros({attention.size(1)}) : at::tensor(target.gaze));
    }
    const at::Tensor vote =
        at::binary_cross_entropy_with_logits(voteLogits, labels.values.unsqueeze(1).expand_as(voteLogits));
    const at::Tensor alignment = watched.mean(-(at::stack(gaze).to(device) * (attention + 1e-8).log()).sum(1));
    const at::Tensor total = (1 - gazeWeight) * vote + gazeWeight * alignment;
    return {
        .total = total,
        .terms = {.vote = vote.item<double>(), .alignment = alignment.item<double>(), .total = total.item<double>()}};
}

at::Tensor computeLoss(const OutlineNetwork::Logits& logits, std::span<const OutlineTarget> targets) {
    const at::Device device = logits.maps.device();
    std::vector<at::Tensor> each;
    for (const OutlineTarget& target : targets) {
        each.push_back(at::tensor(target.masks).view(logits.maps.sizes().slice(1)));
    }
    const at::Tensor masks = at::stack(each).to(device);
    const at::Tensor shares = logits.maps.sigmoid();
    const at::Tensor dice = (2 * (shares * masks).sum({2, 3}) + overlapSmoothing) /
                            ((shares.square() + masks.square()).sum({2, 3}) + overlapSmoothing);
    const Column eyes(targets, device, [](const OutlineTarget& target) { return std::optional<float>(target.right); });
    return pixelWeight * at::binary_cross_entropy_with_logits(logits.maps, masks) + (1 - dice).mean() +
           eyeWeight * eyes.crossEntropy(logits.rightEye);
}

} // namespace arcuate::engine
