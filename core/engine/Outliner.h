#pragma once

#include "engine/Model.h"

namespace arcuate::engine {

/// What the outline network makes of one view, as logits.
struct OutlineMaps {
    /// At the input's size, row by row.
    std::vector<float> disc;
    std::vector<float> cup;
    float rightEye = 0;
};

/// Runs an outline network. Any thread may call it; calls take turns.
class Outliner {
public:
    Outliner(const Model& model, Device device, Kernels kernels = Kernels::Tuned);

    [[nodiscard]] OutlineMaps outline(const Input& view) const;

private:
    struct State;
    std::shared_ptr<State> state_;
};

} // namespace arcuate::engine
