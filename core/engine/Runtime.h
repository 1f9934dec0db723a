#pragma once

#include "engine/Operations.h"
#include "engine/Weights.h"

#include <c10/core/InferenceMode.h>

#include <mutex>

namespace arcuate::engine {

/// The kernels that one network runs on. They keep scratch space, so calls take turns.
class Runtime {
public:
    Runtime(Device device, Kernels kernels);

    /// Calls `work(operations)` without gradients.
    template <typename Work>
    auto run(Work work) {
        const std::scoped_lock lock(turn_);
        const c10::InferenceMode inference;
        return work(*operations_);
    }

    [[nodiscard]] const std::string& description() const { return description_; }

private:
    std::unique_ptr<Operations> operations_ = std::make_unique<TorchOperations>();
    std::string description_;
    std::mutex turn_;
};

/// A model's network on a device, with the kernels that it runs on.
template <typename Net>
struct Loaded {
    Loaded(const Model& model, Device device, Kernels kernels)
        : network(model.architecture(), onDevice(model.weights().tensors, device)), runtime(device, kernels) {}

    Net network;
    Runtime runtime;
};

/// The values of a tensor on any device. It throws if one is not finite.
std::vector<float> finiteValues(const at::Tensor& tensor);

} // namespace arcuate::engine
