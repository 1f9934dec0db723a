#include "engine/Runtime.h"

#ifdef ARCUATE_HAS_ONEDNN
#include "engine/onednn/TunedOperations.h"
#endif

#include <algorithm>
#include <cmath>

namespace arcuate::engine {

Runtime::Runtime(Device device, [[maybe_unused]] Kernels kernels)
    : description_(device == Device::Cuda ? "cuda, libtorch fp32" : "cpu, libtorch fp32") {
#ifdef ARCUATE_HAS_ONEDNN
    if (device == Device::Cpu && kernels == Kernels::Tuned) {
        const at::ScalarType precision = precisionFor(device, kernels);
        operations_ = makeTunedOperations(precision);
        description_ = precision == at::kBFloat16 ? "cpu, oneDNN bf16" : "cpu, oneDNN fp32";
    }
#endif
}

std::vector<float> finiteValues(const at::Tensor& tensor) {
    const at::Tensor packed = tensor.cpu().contiguous();
    const std::span numbers(packed.const_data_ptr<float>(), packed.numel());
    if (!std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); })) {
        throw std::runtime_error("its output is not finite");
    }
    return {numbers.begin(), numbers.end()};
}

} // namespace arcuate::engine
