#include "engine/Outliner.h"

#include "engine/OutlineNetwork.h"
#include "engine/Runtime.h"

namespace arcuate::engine {

struct Outliner::State : Loaded<OutlineNetwork> {
    using Loaded::Loaded;
};

Outliner::Outliner(const Model& model, Device device, Kernels kernels)
    : state_(std::make_shared<State>(model, device, kernels)) {}

OutlineMaps Outliner::outline(const Input& view) const {
    return state_->runtime.run([&](Operations& operations) {
        const auto [maps, rightEye] = state_->network.outline({&view, 1}, operations);
        return OutlineMaps{.disc = finiteValues(maps[0][0]),
                           .cup = finiteValues(maps[0][1]),
                           .rightEye = finiteValues(rightEye).front()};
    });
}

} // namespace arcuate::engine
