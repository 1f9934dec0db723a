#include "engine/Loss.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/tensor.h>

namespace arcuate::engine {
namespace {

// The paper gives no values. These keep each side term well below the votes' error.
constexpr double ageWeight = 0.01;
constexpr double sexWeight = 0.005;
constexpr double varianceWeight = 0.1;

/// One field of the targets.
struct Column {
    at::Tensor values;
    at::Tensor known;

    template <typename Field>
    Column(std::span<const Target> targets, at::Device device, Field field) {
        std::vector<float> pairs;
        for (const Target& target : targets) {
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
    const Column sexes(targets, device, [](const Target& target) { return std::optional<float>(target.male); });

    const at::Tensor votes = network.vote(summary, masks).sigmoid();
    const at::Tensor vote = (votes - labels.values.unsqueeze(1)).square().mean();
    const at::Tensor spread = (votes - votes.mean(1, true)).square().mean(1);
    const at::Tensor variance = variances.mean((spread - variances.values).square());
    const at::Tensor age = ages.mean((network.guessAge(summary) - ages.values).square());
    const at::Tensor sex = sexes.mean(
        at::binary_cross_entropy_with_logits(network.guessSex(summary), sexes.values, {}, {}, at::Reduction::None));

    const at::Tensor total = vote + ageWeight * age + sexWeight * sex + varianceWeight * variance;
    return {.total = total,
            .terms = {.vote = vote.item<double>(),
                      .age = age.item<double>(),
                      .sex = sex.item<double>(),
                      .variance = variance.item<double>(),
                      .total = total.item<double>()}};
}

} // namespace arcuate::engine
