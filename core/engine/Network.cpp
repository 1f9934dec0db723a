#include "engine/Network.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/tensor.h>

namespace arcuate::engine {
namespace {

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
    : architecture_(architecture), backbone_(architecture, tensors), ratioHead_(linearNamed(tensors, "ratio_head")),
      voteHidden_(linearNamed(tensors, "votes.hidden")), voteOut_(linearNamed(tensors, "votes.out")),
      fixedMasks_(tensors.at(voteMasksName)) {
    for (int index = 0; index < architecture.depth; ++index) {
        if (hasFellowBlock(architecture, index)) {
            fellowBlocks_[index] = attentionNamed(tensors, "fellow." + std::to_string(index));
        }
    }
    if (architecture.additions.metadata) {
        metadata_ = {.ageTokens = tensors.at("metadata.age"),
                     .sexTokens = tensors.at("metadata.sex"),
                     .ageHead = linearNamed(tensors, "age_head"),
                     .sexHead = linearNamed(tensors, "sex_head")};
    }
}

at::Tensor Network::see(std::span<const Input> batch, Operations& operations) const {
    return backbone_.see(batch, architecture_.additions.fusion, operations);
}

Backbone::Encoding Network::encode(const at::Tensor& seen, std::span<const Input> batch, Operations& operations) const {
    std::vector<std::int64_t> fellows;
    for (const Input& input : batch) {
        if (input.fellow < 0 || input.fellow >= std::ssize(batch)) {
            throw std::invalid_argument("a fellow eye is outside its batch");
        }
        fellows.push_back(input.fellow);
    }
    at::Tensor tokens = withMetadata(seen, batch);
    for (int index = architecture_.additions.fusion; index < architecture_.depth - 1; ++index) {
        tokens = backbone_.passBlock(tokens, index, operations);
        if (const auto block = fellowBlocks_.find(index); block != fellowBlocks_.end()) {
            tokens = backbone_.addAttention(tokens, block->second, fellows, operations);
        }
    }
    return backbone_.summarise(tokens, operations);
}

at::Tensor Network::withMetadata(const at::Tensor& seen, std::span<const Input> batch) const {
    if (!metadata_) {
        return seen.clone();
    }
    const auto age = [](const Input& input) {
        return input.age ? std::optional(standardAge(*input.age)) : std::nullopt;
    };
    const auto sex = [](const Input& input) {
        return input.male ? std::optional(*input.male ? 1.F : -1.F) : std::nullopt;
    };
    return at::cat(
        {seen, metadataToken(batch, metadata_->ageTokens, age), metadataToken(batch, metadata_->sexTokens, sex)}, 1);
}

at::Tensor Network::vote(const at::Tensor& summary, const at::Tensor& masks) const {
    return apply(voteOut_, at::gelu(apply(voteHidden_, summary)).unsqueeze(1) * masks).squeeze(2);
}

at::Tensor Network::ratioShift(std::span<const Input> batch) const {
    std::vector<float> scores;
    for (const Input& input : batch) {
        scores.push_back(input.ratio ? standardRatio(*input.ratio) : 0);
    }
    return (at::tensor(scores) * architecture_.additions.ratioWeight).unsqueeze(1).to(fixedMasks_.device());
}

at::Tensor Network::guessRatio(const at::Tensor& summary) const {
    return apply(ratioHead_, summary).squeeze(1);
}

std::optional<Network::Guesses> Network::guessMetadata(const at::Tensor& summary) const {
    if (!metadata_) {
        return std::nullopt;
    }
    return Guesses{.age = apply(metadata_->ageHead, summary).squeeze(1),
                   .male = apply(metadata_->sexHead, summary).squeeze(1)};
}

} // namespace arcuate::engine
