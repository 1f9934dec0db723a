#include "engine/Operations.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/addcmul.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/scaled_dot_product_attention.h>
#include <ATen/ops/tensor.h>

#include <cmath>

namespace arcuate::engine {
namespace {

/// Queries, keys and values, each [batch, heads, tokens, channels].
std::vector<at::Tensor> splitHeads(const at::Tensor& qkv, int heads) {
    std::vector<at::Tensor> parts = qkv.unflatten(2, {3, heads, -1}).unbind(2);
    for (at::Tensor& part : parts) {
        part = part.transpose(1, 2);
    }
    return parts;
}

} // namespace

at::Tensor normalise(const at::Tensor& x, const Norm& norm) {
    return at::layer_norm(x, {x.size(-1)}, norm.weight, norm.bias, normEpsilon);
}

at::Tensor TorchOperations::normalisedLinear(const at::Tensor& x, const Norm& norm, const Linear& linear,
                                             Activation activation) {
    const at::Tensor y = at::linear(normalise(x, norm), linear.weight, linear.bias);
    return activation == Activation::Gelu ? at::gelu(y) : y;
}

at::Tensor TorchOperations::addLinear(const at::Tensor& residual, const at::Tensor& x, const Linear& linear) {
    const at::Tensor y = at::linear(x, linear.weight, linear.bias);
    return linear.scale.defined() ? at::addcmul(residual, y, linear.scale) : residual + y;
}

at::Tensor TorchOperations::attend(const at::Tensor& qkv, int heads, std::span<const std::int64_t> sources) {
    std::vector<at::Tensor> parts = splitHeads(qkv, heads);
    if (!sources.empty()) {
        const at::Tensor index = at::tensor(at::IntArrayRef(sources.data(), sources.size())).to(qkv.device());
        parts[1] = parts[1].index_select(0, index);
        parts[2] = parts[2].index_select(0, index);
    }
    return at::scaled_dot_product_attention(parts[0], parts[1], parts[2]).transpose(1, 2).flatten(2);
}

Operations::Attended TorchOperations::attendFromFirst(const at::Tensor& qkv, int heads) {
    const std::vector<at::Tensor> parts = splitHeads(qkv, heads);
    const at::Tensor query = parts[0].slice(2, 0, 1);
    const at::Tensor weights = (query.matmul(parts[1].transpose(2, 3)) / std::sqrt(query.size(3))).softmax(3);
    return {.values = weights.matmul(parts[2]).transpose(1, 2).flatten(2), .weights = weights.squeeze(2)};
}

} // namespace arcuate::engine
