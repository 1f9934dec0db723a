#pragma once

#include "engine/Operations.h"

namespace arcuate::engine {

/// Inference on packed, fused oneDNN kernels. Weights are packed on first use, so they must not change afterwards.
std::unique_ptr<Operations> makeTunedOperations(at::ScalarType precision);

} // namespace arcuate::engine
