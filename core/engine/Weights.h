#pragma once

#include "engine/Model.h"
#include "engine/TensorFile.h"

#include <ATen/core/Generator.h>

namespace arcuate::engine {

/// In single precision, on the CPU. The backbone's have timm's names.
struct Weights {
    Tensors tensors;
};

/// The vote masks are drawn once, and are the only tensor that is not trained.
constexpr auto voteMasksName = "votes.masks";

/// Ages enter the network as standard scores.
constexpr float standardAge(float years) {
    return (years - 60) / 15;
}

/// Gives every tensor that `tensors` lacks its starting value.
void addMissingTensors(Tensors& tensors, const Architecture& architecture, std::uint64_t seed);

/// Throws unless the tensors are exactly those of the architecture, and finite.
void checkTensors(const Tensors& tensors, const Architecture& architecture);

/// Whether a tensor comes from pretraining.
bool isBackbone(const std::string& name);

/// How many blocks lie between a backbone tensor and the output.
int blocksAbove(const std::string& name, const Architecture& architecture);

/// Whether a fellow-eye block follows block `index`. The last block has none, so that the attention shown is the
/// one that makes the prediction, and only its CLS token needs computing.
bool hasFellowBlock(const Architecture& architecture, int index);

/// Dropout masks of the given shape, scaled to a mean of one.
at::Tensor drawVoteMasks(at::IntArrayRef shape, double dropout, at::Generator& generator);

at::Tensor onDevice(const at::Tensor& tensor, Device device);

} // namespace arcuate::engine
