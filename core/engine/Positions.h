#pragma once

#include "engine/Weights.h"

namespace arcuate::engine {

/// An architecture's position embedding, out of one for a grid of `rows` rows. CLS keeps its own.
at::Tensor positionsFor(const Architecture& architecture, const at::Tensor& positions, std::int64_t rows);

} // namespace arcuate::engine
