#pragma once

#include "engine/Operations.h"

namespace arcuate::engine {

/// bf16 where the processor has it, and fp32 elsewhere.
at::ScalarType fastestPrecision();

/// Inference on packed, fused oneDNN kernels. Weights are packed on first use, so they must not change afterwards.
std::unique_ptr<Operations> makeTunedOperations(at::ScalarType precision);

} // namespace arcuate::engine
