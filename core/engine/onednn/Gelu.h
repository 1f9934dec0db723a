#pragma once

#include <span>

namespace arcuate::engine::onednn {

/// GELU in place, within 5e-5 of the exact form. On AVX2, oneDNN's own takes half as long as the product before it.
void gelu(std::span<float> values);

} // namespace arcuate::engine::onednn
