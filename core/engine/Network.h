#pragma once

#include "engine/Backbone.h"

namespace arcuate::engine {

/// V-ViT (Jeong et al.): a ViT with age and sex tokens, attention to the fellow eye, and a voting head.
class Network {
public:
    Network(const Architecture& architecture, const Tensors& tensors);

    /// The lower blocks, which read only each input's pixels.
    [[nodiscard]] at::Tensor see(std::span<const Input> batch, Operations& operations) const;
    /// The upper blocks, which read only each input's fellow, age and sex. `seen` is kept, to serve other such facts.
    [[nodiscard]] Backbone::Encoding encode(const at::Tensor& seen, std::span<const Input> batch,
                                            Operations& operations) const;

    /// One logit for each dropout mask: [batch, votes]. `masks` is [votes, width] or [batch, votes, width].
    [[nodiscard]] at::Tensor vote(const at::Tensor& summary, const at::Tensor& masks) const;
    [[nodiscard]] const at::Tensor& fixedMasks() const { return fixedMasks_; }

    /// What the measured ratio adds to each logit in use: [batch, 1]. Training leaves it out, or the network would
    /// learn to cancel it.
    [[nodiscard]] at::Tensor ratioShift(std::span<const Input> batch) const;
    /// As a standard score: [batch].
    [[nodiscard]] at::Tensor guessRatio(const at::Tensor& summary) const;
    [[nodiscard]] bool usesRatio() const { return architecture_.additions.ratioWeight != 0; }

    /// Each is [batch]: a standard score, and a logit.
    struct Guesses {
        at::Tensor age;
        at::Tensor male;
    };

    /// Absent if the architecture takes no metadata.
    [[nodiscard]] std::optional<Guesses> guessMetadata(const at::Tensor& summary) const;

private:
    struct Metadata {
        at::Tensor ageTokens;
        at::Tensor sexTokens;
        Linear ageHead;
        Linear sexHead;
    };

    [[nodiscard]] at::Tensor withMetadata(const at::Tensor& seen, std::span<const Input> batch) const;

    Architecture architecture_;
    Backbone backbone_;
    /// By the index of the block that each follows.
    std::map<int, Attention> fellowBlocks_;
    std::optional<Metadata> metadata_;
    Linear ratioHead_;
    Linear voteHidden_;
    Linear voteOut_;
    at::Tensor fixedMasks_;
};

} // namespace arcuate::engine
