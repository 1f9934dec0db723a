#include "engine/Trainer.h"

#include "engine/Loss.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/_foreach_norm.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/zeros.h>
#include <ATen/ops/zeros_like.h>
#include <c10/core/GradMode.h>

#include <cmath>

namespace arcuate::engine {
namespace {

constexpr double weightDecay = 0.05;
constexpr double longestGradient = 1;
constexpr double rateDecayPerBlock = 0.88;
constexpr double headRateFactor = 4;

struct Parameter {
    std::string name;
    at::Tensor value;
    at::Tensor mean;
    at::Tensor meanSquare;
    at::Tensor steps;
};

bool isMatrix(const std::string& name, const at::Tensor& tensor) {
    return name.ends_with(".weight") && tensor.dim() == 2;
}

double rateFactor(const std::string& name, const Architecture& architecture) {
    if (isBackbone(name)) {
        return std::pow(rateDecayPerBlock, blocksAbove(name, architecture));
    }
    // The fellow blocks write into pretrained features, and upset them if they move as fast as the heads.
    return name.starts_with("fellow.") ? 0.5 : headRateFactor;
}

Tensors trainableCopy(const Model& model, Device device) {
    Tensors tensors = model.weights().tensors;
    for (auto& [name, tensor] : tensors) {
        tensor = onDevice(tensor, device).clone(at::MemoryFormat::Contiguous);
    }
    return tensors;
}

} // namespace

struct Trainer::State {
    State(const Model& start, Device device)
        : architecture(start.architecture()), tensors(trainableCopy(start, device)), network(architecture, tensors) {
        for (const auto& [name, tensor] : tensors) {
            if (name != voteMasksName) {
                parameters.push_back({.name = name,
                                      .value = tensor,
                                      .mean = at::zeros_like(tensor),
                                      .meanSquare = at::zeros_like(tensor),
                                      .steps = at::zeros({}, tensor.options())});
            }
        }
    }

    /// What to divide the gradients by, to keep their joint length within bounds.
    [[nodiscard]] at::Tensor gradientDivisor() const {
        std::vector<at::Tensor> gradients;
        for (const Parameter& parameter : parameters) {
            if (parameter.value.grad().defined()) {
                gradients.push_back(parameter.value.grad());
            }
        }
        return at::stack(at::_foreach_norm(gradients)).norm().div(longestGradient).clamp_min(1);
    }

    void descend(double learningRate) {
        const c10::NoGradGuard noGradients;
        const at::Tensor divisor = gradientDivisor();
        for (const Parameter& parameter : parameters) {
            const at::Tensor gradient = std::exchange(parameter.value.mutable_grad(), {});
            if (gradient.defined()) {
                const double decay = isMatrix(parameter.name, parameter.value) ? weightDecay : 0;
                at::_fused_adamw_({parameter.value}, {gradient.contiguous()}, {parameter.mean}, {parameter.meanSquare},
                                  {}, {parameter.steps.add_(1)},
                                  learningRate * rateFactor(parameter.name, architecture), 0.9, 0.999, decay, 1e-8,
                                  false, false, divisor);
            }
        }
    }

    [[nodiscard]] Tensors everything() const {
        Tensors all = tensors;
        for (const Parameter& parameter : parameters) {
            all["adam.mean." + parameter.name] = parameter.mean;
            all["adam.mean_square." + parameter.name] = parameter.meanSquare;
            all["adam.steps." + parameter.name] = parameter.steps;
        }
        return all;
    }

    Architecture architecture;
    Tensors tensors;
    Network network;
    std::vector<Parameter> parameters;
};

Trainer::Trainer(const Model& start, Device device) : state_(std::make_unique<State>(start, device)) {}

Trainer::~Trainer() = default;

Losses Trainer::step(std::span<const Input> batch, std::span<const Target> targets, const StepPlan& plan) {
    for (const Parameter& parameter : state_->parameters) {
        parameter.value.requires_grad_(!plan.newLayersOnly || !isBackbone(parameter.name));
    }
    const Architecture& architecture = state_->architecture;
    TorchOperations operations;
    const at::Tensor summary = state_->network.encode(batch, operations).summary;
    at::Generator generator = at::detail::createCPUGenerator(plan.seed);
    const at::Tensor masks =
        drawVoteMasks({summary.size(0), architecture.votes, architecture.width}, architecture.dropout, generator);
    const Loss loss = computeLoss(state_->network, summary, masks.to(summary.device()), targets);
    if (!std::isfinite(loss.terms.total)) {
        throw std::runtime_error("training diverged, so lower the learning rate");
    }
    loss.total.backward();
    state_->descend(plan.learningRate);
    return loss.terms;
}

Model Trainer::model() const {
    auto weights = std::make_shared<Weights>();
    for (const auto& [name, tensor] : state_->tensors) {
        // Matrices that bf16 holds exactly give processors with and without it the same weights.
        const at::Tensor rounded = tensor.detach().to(at::kCPU, isMatrix(name, tensor) ? at::kBFloat16 : at::kFloat);
        weights->tensors[name] = rounded.to(at::kHalf).to(at::kFloat);
    }
    return {state_->architecture, weights};
}

void Trainer::saveCheckpoint(const std::filesystem::path& path, const std::string& note) const {
    TensorFile{.tensors = state_->everything(), .metadata = {{"note", note}}}.write(path, at::kFloat);
}

std::string Trainer::restoreCheckpoint(const std::filesystem::path& path) {
    TensorFile file = TensorFile::read(path);
    const c10::NoGradGuard noGradients;
    for (const auto& [name, tensor] : state_->everything()) {
        const auto saved = file.tensors.find(name);
        if (saved == file.tensors.end() || saved->second.sizes() != tensor.sizes()) {
            throw std::runtime_error("the checkpoint is of another architecture");
        }
        tensor.copy_(saved->second);
    }
    return file.metadata["note"];
}

} // namespace arcuate::engine
