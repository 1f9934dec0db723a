#include "engine/Network.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/tensor.h>

namespace arcuate::engine {
namespace {

/// CLS, age and sex come before the patches.
constexpr int leadingTokens = 3;

at::Tensor apply(const Linear& linear, const at::Tensor& x) {
    return at::linear(x, linear.weight, linear.bias);
}

/// base + value * direction where the value is known, and a token of its own where not: [batch, 1, width].
template <typename ValueOf>
at::Tensor metadataToken(std::span<const Input> batch, const at::Tensor& rows, ValueOf valueOf) {
    std::vector<float> mixture;
    for (const Input& input : batch) {
        const std::optional<float> value = valueOf(input);
        mixture.insert(mixture.end(), {value ? 1.F : 0.F, value.value_or(0), value ? 0.F : 1.F});
    }
    return at::tensor(mixture).view({-1, 1, 3}).to(rows.device()).matmul(rows);
}

} // namespace

Network::Network(const Architecture& architecture, const Tensors& tensors)
    : architecture_(architecture), classToken_(tensors.at("cls_token")), positions_(tensors.at("pos_embed")),
      ageTokens_(tensors.at("metadata.age")), sexTokens_(tensors.at("metadata.sex")),
      fixedMasks_(tensors.at(voteMasksName)) {
    const auto norm = [&](const std::string& name) {
        return Norm{.weight = tensors.at(name + ".weight"), .bias = tensors.at(name + ".bias")};
    };
    const auto linear = [&](const std::string& name, const std::string& scale = {}) {
        return Linear{.weight = tensors.at(name + ".weight"),
                      .bias = tensors.at(name + ".bias"),
                      .scale = tensors.contains(scale) ? tensors.at(scale) : at::Tensor()};
    };
    const auto attention = [&](const std::string& name) {
        return Attention{.norm = norm(name + ".norm1"),
                         .qkv = linear(name + ".attn.qkv"),
                         .projection = linear(name + ".attn.proj", name + ".ls1.gamma")};
    };
    for (int index = 0; index < architecture.depth; ++index) {
        const std::string name = "blocks." + std::to_string(index);
        blocks_.push_back({.self = attention(name),
                           .norm = norm(name + ".norm2"),
                           .expand = linear(name + ".mlp.fc1"),
                           .contract = linear(name + ".mlp.fc2", name + ".ls2.gamma")});
        if (hasFellowBlock(architecture, index)) {
            blocks_.back().fellow = attention("fellow." + std::to_string(index));
        }
    }
    patchEmbedding_ = linear("patch_embed.proj");
    finalNorm_ = norm("norm");
    voteHidden_ = linear("votes.hidden");
    voteOut_ = linear("votes.out");
    ageHead_ = linear("age_head");
    sexHead_ = linear("sex_head");
}

Network::Encoding Network::encode(std::span<const Input> batch, Operations& operations) const {
    std::vector<std::int64_t> fellows;
    for (const Input& input : batch) {
        if (input.fellow < 0 || input.fellow >= std::ssize(batch)) {
            throw std::invalid_argument("a fellow eye is outside its batch");
        }
        fellows.push_back(input.fellow);
    }
    at::Tensor tokens = embed(batch, operations);
    for (const Block& block : std::span(blocks_).first(blocks_.size() - 1)) {
        tokens = addMlp(addAttention(tokens, block.self, {}, operations), block, operations);
        if (block.fellow) {
            tokens = addAttention(tokens, *block.fellow, fellows, operations);
        }
    }
    return summarise(tokens, operations);
}

at::Tensor Network::patches(std::span<const Input> batch) const {
    const std::int64_t rowLength = 3L * architecture_.patch;
    const at::Tensor result = at::empty(
        {std::ssize(batch), 1L * architecture_.gridRows * architecture_.gridColumns, architecture_.patch * rowLength});
    auto* target = result.data_ptr<float>();
    for (const Input& input : batch) {
        if (std::ssize(input.pixels) != result.stride(0)) {
            throw std::invalid_argument("an input has the wrong size");
        }
        for (int patch = 0; patch < result.size(1); ++patch) {
            const int top = patch / architecture_.gridColumns * architecture_.patch;
            for (int y = top; y < top + architecture_.patch; ++y) {
                const int cell = (y * architecture_.gridColumns) + (patch % architecture_.gridColumns);
                target = std::copy_n(&input.pixels[cell * rowLength], rowLength, target);
            }
        }
    }
    return result.to(positions_.device());
}

at::Tensor Network::embed(std::span<const Input> batch, Operations& operations) const {
    const std::int64_t count = std::ssize(batch);
    const auto age = [](const Input& input) {
        return input.age ? std::optional(standardAge(*input.age)) : std::nullopt;
    };
    const auto sex = [](const Input& input) {
        return input.male ? std::optional(*input.male ? 1.F : -1.F) : std::nullopt;
    };
    return at::cat(
        {(classToken_ + positions_.slice(1, 0, 1)).expand({count, -1, -1}), metadataToken(batch, ageTokens_, age),
         metadataToken(batch, sexTokens_, sex),
         operations.addLinear(positions_.slice(1, 1).repeat({count, 1, 1}), patches(batch), patchEmbedding_)},
        1);
}

at::Tensor Network::addAttention(const at::Tensor& tokens, const Attention& layers,
                                 std::span<const std::int64_t> sources, Operations& operations) const {
    const at::Tensor qkv = operations.normalisedLinear(tokens, layers.norm, layers.qkv, Activation::None);
    return operations.addLinear(tokens, operations.attend(qkv, architecture_.heads, sources), layers.projection);
}

at::Tensor Network::addMlp(const at::Tensor& tokens, const Block& block, Operations& operations) {
    const at::Tensor hidden = operations.normalisedLinear(tokens, block.norm, block.expand, Activation::Gelu);
    return operations.addLinear(tokens, hidden, block.contract);
}

/// The last block, for the CLS token alone: no other reaches the prediction.
Network::Encoding Network::summarise(const at::Tensor& tokens, Operations& operations) const {
    const Block& block = blocks_.back();
    const at::Tensor qkv = operations.normalisedLinear(tokens, block.self.norm, block.self.qkv, Activation::None);
    const auto [values, weights] = operations.attendFromFirst(qkv, architecture_.heads);
    const at::Tensor first = operations.addLinear(tokens.slice(1, 0, 1).contiguous(), values, block.self.projection);
    const at::Tensor summary = addMlp(first, block, operations);
    const at::Tensor onPatches = weights.to(at::kFloat).mean(1).slice(1, leadingTokens);
    return {.summary = normalise(summary, finalNorm_).squeeze(1), .attention = onPatches / onPatches.sum(1, true)};
}

at::Tensor Network::vote(const at::Tensor& summary, const at::Tensor& masks) const {
    return apply(voteOut_, at::gelu(apply(voteHidden_, summary)).unsqueeze(1) * masks).squeeze(2);
}

at::Tensor Network::guessAge(const at::Tensor& summary) const {
    return apply(ageHead_, summary).squeeze(1);
}

at::Tensor Network::guessSex(const at::Tensor& summary) const {
    return apply(sexHead_, summary).squeeze(1);
}

} // namespace arcuate::engine
