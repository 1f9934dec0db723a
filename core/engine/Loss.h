#pragma once

#include "engine/Network.h"
#include "engine/Trainer.h"

namespace arcuate::engine {

struct Loss {
    at::Tensor total;
    Losses terms;
};

/// The paper's equation 2, for a batch's final CLS tokens and one draw of dropout masks.
Loss computeLoss(const Network& network, const at::Tensor& summary, const at::Tensor& masks,
                 std::span<const Target> targets);

} // namespace arcuate::engine
