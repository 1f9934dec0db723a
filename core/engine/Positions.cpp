#include "engine/Positions.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/_upsample_bicubic2d_aa.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/pow.h>
#include <ATen/ops/stack.h>

namespace arcuate::engine {
namespace {

/// Vaswani et al., 2017: [1, count, width].
at::Tensor sinusoids(std::int64_t count, std::int64_t width) {
    const at::Tensor frequencies = at::pow(10'000, -at::arange(0, width, 2, at::kFloat) / width);
    const at::Tensor angles = at::arange(count, at::kFloat).outer(frequencies);
    return at::stack({angles.sin(), angles.cos()}, 2).view({1, count, width});
}

at::Tensor resampled(const at::Tensor& ofPatches, std::int64_t rows, const Architecture& to) {
    const at::Tensor map = ofPatches.transpose(1, 2).unflatten(2, {rows, -1});
    return at::_upsample_bicubic2d_aa(map, {to.gridRows, to.gridColumns}, false).flatten(2).transpose(1, 2);
}

} // namespace

at::Tensor positionsFor(const Architecture& architecture, const at::Tensor& positions, std::int64_t rows) {
    const at::Tensor ofPatches =
        architecture.positions == Positions::Sinusoidal
            ? sinusoids(1L * architecture.gridRows * architecture.gridColumns, architecture.width)
            : resampled(positions.slice(1, 1), rows, architecture);
    return at::cat({positions.slice(1, 0, 1), ofPatches}, 1);
}

} // namespace arcuate::engine
