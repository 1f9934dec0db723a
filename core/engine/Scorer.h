#pragma once

#include "engine/Model.h"

#include <span>

namespace arcuate::engine {

struct Score {
    /// One uncalibrated logit a vote.
    std::vector<float> votes;
    /// On the patch grid, row by row. It sums to 1.
    std::vector<float> attention;
};

enum class Kernels : std::uint8_t {
    /// The fastest that this device has.
    Tuned,
    /// Plain libtorch in single precision.
    Reference,
};

/// Runs a model. Any thread may call it; calls take turns.
class Scorer {
public:
    Scorer(const Model& model, Device device, Kernels kernels = Kernels::Tuned);
    Scorer(Scorer&&) noexcept;
    Scorer& operator=(Scorer&&) noexcept;
    ~Scorer();

    [[nodiscard]] std::vector<Score> score(std::span<const Input> batch) const;

    /// Such as "cpu, oneDNN bf16".
    [[nodiscard]] std::string description() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace arcuate::engine
