#pragma once

#include "engine/Model.h"

namespace arcuate::engine {

struct Score {
    /// One uncalibrated logit a vote.
    std::vector<float> votes;
    /// On the patch grid, row by row. It sums to 1.
    std::vector<float> attention;
};

/// Runs a V-ViT. Any thread may call it; calls take turns.
class Scorer {
public:
    Scorer(const Model& model, Device device, Kernels kernels = Kernels::Tuned);

    [[nodiscard]] std::vector<Score> score(std::span<const Input> batch) const;

    /// Scores the first batch's pictures once for each batch, with that batch's fellows, ages and sexes. Only the
    /// first needs pixels and ratios, and the blocks that see nothing else run once.
    [[nodiscard]] std::vector<std::vector<Score>> scoreEach(std::span<const std::span<const Input>> batches) const;

    /// Such as "cpu, oneDNN bf16".
    [[nodiscard]] std::string description() const;

private:
    struct State;
    std::shared_ptr<State> state_;
};

} // namespace arcuate::engine
