#pragma once

#include "clinical/Error.h"

#include <QString>

namespace arcuate {

/// The paper's ViT-Tiny.
constexpr auto defaultBackbone = "timm/vit_tiny_patch16_224.augreg_in21k_ft_in1k";

/// The path of pretrained weights: a file as it is, or a huggingface.co model, downloaded once into the user's cache.
Outcome<QString> fetchBackbone(const QString& fileOrName);

} // namespace arcuate
