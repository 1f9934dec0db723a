#include "engine/Scorer.h"

#include "engine/Network.h"
#ifdef ARCUATE_HAS_ONEDNN
#include "engine/onednn/TunedOperations.h"
#endif

#include <c10/core/InferenceMode.h>

#include <mutex>

namespace arcuate::engine {
namespace {

Tensors tensorsOn(const Model& model, Device device) {
    Tensors tensors = model.weights().tensors;
    for (auto& [name, tensor] : tensors) {
        tensor = onDevice(tensor, device);
    }
    return tensors;
}

std::vector<float> values(const at::Tensor& row) {
    const at::Tensor packed = row.contiguous();
    const std::span numbers(packed.const_data_ptr<float>(), packed.numel());
    return {numbers.begin(), numbers.end()};
}

} // namespace

struct Scorer::State {
    State(const Model& model, Device device)
        : network(model.architecture(), tensorsOn(model, device)),
          description(device == Device::Cuda ? "cuda, libtorch fp32" : "cpu, libtorch fp32") {}

    Network network;
    std::unique_ptr<Operations> operations = std::make_unique<TorchOperations>();
    std::string description;
    std::mutex turn;
};

Scorer::Scorer(const Model& model, Device device, [[maybe_unused]] Kernels kernels)
    : state_(std::make_unique<State>(model, device)) {
#ifdef ARCUATE_HAS_ONEDNN
    if (device == Device::Cpu && kernels == Kernels::Tuned) {
        const at::ScalarType precision = fastestPrecision();
        state_->operations = makeTunedOperations(precision);
        state_->description = precision == at::kBFloat16 ? "cpu, oneDNN bf16" : "cpu, oneDNN fp32";
    }
#endif
}

Scorer::Scorer(Scorer&&) noexcept = default;
Scorer& Scorer::operator=(Scorer&&) noexcept = default;
Scorer::~Scorer() = default;

std::vector<Score> Scorer::score(std::span<const Input> batch) const {
    const std::scoped_lock lock(state_->turn);
    const c10::InferenceMode inference;
    const Network& network = state_->network;
    const auto [summary, attention] = network.encode(batch, *state_->operations);
    const at::Tensor votes = network.vote(summary, network.fixedMasks()).cpu();
    const at::Tensor maps = attention.cpu();
    if (!votes.isfinite().all().item<bool>()) {
        throw std::runtime_error("its votes are not finite");
    }
    std::vector<Score> scores;
    scores.reserve(batch.size());
    for (std::int64_t index = 0; index < votes.size(0); ++index) {
        scores.push_back({.votes = values(votes[index]), .attention = values(maps[index])});
    }
    return scores;
}

std::string Scorer::description() const {
    return state_->description;
}

} // namespace arcuate::engine
