#pragma once

#include "engine/Backbone.h"

namespace arcuate::engine {

/// A ViT whose patches say where the disc and the cup are, and whose CLS token says which eye it is.
class OutlineNetwork {
public:
    OutlineNetwork(const Architecture& architecture, const Tensors& tensors);

    struct Logits {
        /// Disc and cup at the input's size: [batch, 2, rows, columns].
        at::Tensor maps;
        /// [batch]
        at::Tensor rightEye;
    };

    [[nodiscard]] Logits outline(std::span<const Input> batch, Operations& operations) const;

private:
    Architecture architecture_;
    Backbone backbone_;
    Linear hidden_;
    Linear out_;
    Linear eyeHead_;
};

} // namespace arcuate::engine
