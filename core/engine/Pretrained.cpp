#include "engine/Positions.h"

#include <ATen/ops/cat.h>

#include <cmath>

namespace arcuate::engine {
namespace {

/// Both ViT-Tiny and DINOv2 give each head this many channels; the files do not say.
constexpr int headWidth = 64;

/// Rewrites Hugging Face's names for DINOv2 as timm's, which pass through unchanged.
std::string timmName(std::string name) {
    for (const auto& [theirs, ours] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"embeddings.cls_token", "cls_token"},
             {"embeddings.position_embeddings", "pos_embed"},
             {"embeddings.patch_embeddings.projection", "patch_embed.proj"},
             {"encoder.layer", "blocks"},
             {"attention.attention", "attn"},
             {"attention.output.dense", "attn.proj"},
             {"layer_scale", "ls"},
             {"lambda1", "gamma"},
             {"layernorm", "norm"}}) {
        if (const auto position = name.find(theirs); position != std::string::npos) {
            name.replace(position, theirs.size(), ours);
        }
    }
    return name;
}

at::Tensor take(Tensors& tensors, const std::string& name) {
    const auto node = tensors.extract(name);
    if (node.empty()) {
        throw std::runtime_error("it is not a timm ViT or a DINOv2: " + name + " is missing");
    }
    return node.mapped();
}

void packProjections(Tensors& tensors, const std::string& attention) {
    const auto name = [&](const char* projection, const char* part) { return attention + projection + part; };
    for (const char* part : {".weight", ".bias"}) {
        if (tensors.contains(name("query", part))) {
            tensors[name("qkv", part)] = at::cat({take(tensors, name("query", part)), take(tensors, name("key", part)),
                                                  take(tensors, name("value", part))});
        }
    }
}

} // namespace

Model Model::fromPretrained(const std::filesystem::path& path, const Design& design, std::uint64_t seed) {
    auto weights = std::make_shared<Weights>();
    Tensors& tensors = weights->tensors;
    const TensorFile file = TensorFile::read(path);
    for (const auto& [name, tensor] : file.tensors) {
        if (const std::string ours = timmName(name); isBackbone(ours)) {
            tensors[ours] = tensor;
        }
    }
    const at::Tensor patches = take(tensors, "patch_embed.proj.weight");
    const at::Tensor positions = take(tensors, positionsName);
    const auto width = static_cast<int>(patches.size(0));
    const auto patch = static_cast<int>(patches.size(3));
    Architecture architecture{.task = design.task,
                              .width = width,
                              .heads = width / headWidth,
                              .mlpWidth = static_cast<int>(tensors.at("blocks.0.mlp.fc1.bias").size(0)),
                              .patch = patch,
                              .gridRows = design.inputSide / patch,
                              .gridColumns = design.inputSide / patch,
                              .layerScale = tensors.contains("blocks.0.ls1.gamma"),
                              .additions = design.additions};
    for (; tensors.contains("blocks." + std::to_string(architecture.depth) + ".norm1.bias"); ++architecture.depth) {
        packProjections(tensors, "blocks." + std::to_string(architecture.depth) + ".attn.");
    }
    const int dropped = architecture.depth - std::min(architecture.depth, design.depth.value_or(architecture.depth));
    std::erase_if(tensors, [&](const auto& each) {
        return each.first.starts_with("blocks.") && blocksAbove(each.first, architecture) < dropped;
    });
    architecture.depth -= dropped;
    // At least two blocks are fused, since the last has no fellow block.
    const auto fused = std::max(2, static_cast<int>(std::lround(architecture.depth * design.fusedShare)));
    architecture.additions.fusion = std::max(0, architecture.depth - fused);
    // The convolution becomes a matrix over a patch's pixels in their stored order: row, column, colour.
    tensors["patch_embed.proj.weight"] = patches.permute({0, 2, 3, 1}).flatten(1).contiguous();
    tensors[positionsName] = positionsFor(architecture, positions, std::lround(std::sqrt(positions.size(1) - 1)));

    const std::size_t pretrained = tensors.size();
    addMissingTensors(tensors, architecture, seed);
    const auto needed = std::ranges::count_if(tensors, [](const auto& each) { return isBackbone(each.first); });
    if (std::cmp_not_equal(needed, pretrained)) {
        throw std::runtime_error("some of its tensors are missing");
    }
    return {architecture, weights};
}

} // namespace arcuate::engine
