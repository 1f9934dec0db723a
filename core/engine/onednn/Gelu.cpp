#include "engine/onednn/Gelu.h"

#include <array>

namespace arcuate::engine::onednn {
namespace {

/// Beyond it, the normal distribution function is 0 or 1 to five places.
constexpr float reach = 4.5F;

/// A Chebyshev fit of (Phi(x) - 1/2) / x in t = 2 (x / reach)^2 - 1, highest power first.
constexpr std::array coefficients{7.18882883e-04F, -2.19900523e-03F, 3.30227267e-03F, -5.53729372e-03F,
                                  1.09895099e-02F, -1.88319789e-02F, 2.84211976e-02F, -4.01542495e-02F,
                                  5.46870100e-02F, -7.71910658e-02F, 1.56905155e-01F};

[[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]] void geluOn(float* values, std::size_t count) {
#pragma omp simd
    for (std::size_t index = 0; index < count; ++index) {
        const float x = values[index] < -reach ? -reach : values[index];
        const float inReach = x > reach ? reach : x;
        const float t = (inReach * inReach * (2 / (reach * reach))) - 1;
        float sum = 0;
#pragma GCC unroll 16
        for (const float coefficient : coefficients) {
            sum = (sum * t) + coefficient;
        }
        values[index] = x * (0.5F + (inReach * sum));
    }
}

} // namespace

void gelu(std::span<float> values) {
    geluOn(values.data(), values.size());
}

} // namespace arcuate::engine::onednn
