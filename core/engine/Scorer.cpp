#include "engine/Scorer.h"

#include "engine/Network.h"
#include "engine/Runtime.h"

#include <ATen/TensorOperators.h>

namespace arcuate::engine {

struct Scorer::State : Loaded<Network> {
    using Loaded::Loaded;
};

Scorer::Scorer(const Model& model, Device device, Kernels kernels)
    : state_(std::make_shared<State>(model, device, kernels)) {}

std::vector<Score> Scorer::score(std::span<const Input> batch) const {
    return scoreEach({&batch, 1}).front();
}

std::vector<std::vector<Score>> Scorer::scoreEach(std::span<const std::span<const Input>> batches) const {
    const Network& network = state_->network;
    return state_->runtime.run([&](Operations& operations) {
        const at::Tensor seen = network.see(batches.front(), operations);
        std::vector<std::vector<Score>> answers;
        for (const std::span<const Input> batch : batches) {
            const auto [summary, attention] = network.encode(seen, batch, operations);
            const at::Tensor votes = network.vote(summary, network.fixedMasks()) + network.ratioShift(batches.front());
            std::vector<Score>& scores = answers.emplace_back();
            for (std::int64_t index = 0; index < votes.size(0); ++index) {
                scores.push_back({.votes = finiteValues(votes[index]), .attention = finiteValues(attention[index])});
            }
        }
        return answers;
    });
}

std::string Scorer::description() const {
    return state_->runtime.description();
}

} // namespace arcuate::engine
