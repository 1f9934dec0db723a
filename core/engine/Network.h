#pragma once

#include "engine/Operations.h"
#include "engine/Weights.h"

namespace arcuate::engine {

/// V-ViT (Jeong et al.): a ViT with age and sex tokens, attention to the fellow eye, and a voting head.
class Network {
public:
    /// It computes on the tensors' own device, and shares them, so that an optimiser's updates reach it.
    Network(const Architecture& architecture, const Tensors& tensors);

    struct Encoding {
        /// The final CLS token: [batch, width].
        at::Tensor summary;
        /// Its attention on the patches, averaged over heads: [batch, patches].
        at::Tensor attention;
    };

    [[nodiscard]] Encoding encode(std::span<const Input> batch, Operations& operations) const;

    /// One logit for each dropout mask: [batch, votes]. `masks` is [votes, width] or [batch, votes, width].
    [[nodiscard]] at::Tensor vote(const at::Tensor& summary, const at::Tensor& masks) const;
    [[nodiscard]] const at::Tensor& fixedMasks() const { return fixedMasks_; }

    /// As a standard score: [batch].
    [[nodiscard]] at::Tensor guessAge(const at::Tensor& summary) const;
    /// The logit of male: [batch].
    [[nodiscard]] at::Tensor guessSex(const at::Tensor& summary) const;

private:
    struct Attention {
        Norm norm;
        Linear qkv;
        Linear projection;
    };

    struct Block {
        Attention self;
        Norm norm;
        Linear expand;
        Linear contract;
        std::optional<Attention> fellow;
    };

    [[nodiscard]] at::Tensor patches(std::span<const Input> batch) const;
    [[nodiscard]] at::Tensor embed(std::span<const Input> batch, Operations& operations) const;
    [[nodiscard]] at::Tensor addAttention(const at::Tensor& tokens, const Attention& layers,
                                          std::span<const std::int64_t> sources, Operations& operations) const;
    static at::Tensor addMlp(const at::Tensor& tokens, const Block& block, Operations& operations);
    [[nodiscard]] Encoding summarise(const at::Tensor& tokens, Operations& operations) const;

    Architecture architecture_;
    Linear patchEmbedding_;
    at::Tensor classToken_;
    at::Tensor positions_;
    at::Tensor ageTokens_;
    at::Tensor sexTokens_;
    std::vector<Block> blocks_;
    Norm finalNorm_;
    Linear voteHidden_;
    Linear voteOut_;
    Linear ageHead_;
    Linear sexHead_;
    at::Tensor fixedMasks_;
};

} // namespace arcuate::engine
