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
constexpr double rateDecayPerBlock = 0.85;
constexpr double headRateFactor = 4;

struct Parameter {
    std::string name;
    at::Tensor value;
    at::Tensor mean;
    at::Tensor meanSquare;
    at::Tensor steps;
};

double rateFactor(const std::string& name, const Architecture& architecture) {
    if (isBackbone(name)) {
        return std::pow(rateDecayPerBlock, blocksAbove(name, architecture));
    }
    // The fellow blocks write into pretrained features, and upset them if they move as fast as the heads.
    return name.starts_with("fellow.") ? 0.5 : headRateFactor;
}

bool isTrained(const std::string& name, const Architecture& architecture, int trainedBlocks) {
    return isParameter(name, architecture) && (!isBackbone(name) || trainedBlocks >= architecture.depth ||
                                               blocksAbove(name, architecture) < trainedBlocks);
}

} // namespace

struct Trainer::State {
    State(const Model& start, Device device, int trainedBlocks, Kernels kernels)
        : architecture(start.architecture()), tensors(onDevice(start.weights().tensors, device)),
          operations(precisionFor(device, kernels)) {
        for (auto& [name, tensor] : tensors) {
            if (isTrained(name, architecture, trainedBlocks)) {
                tensor = tensor.clone(at::MemoryFormat::Contiguous);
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

    void chooseLayers(const StepPlan& plan) const {
        for (const Parameter& parameter : parameters) {
            parameter.value.requires_grad_(!plan.newLayersOnly || !isBackbone(parameter.name));
        }
    }

    void descend(const at::Tensor& loss, double learningRate) {
        if (!std::isfinite(loss.item<double>())) {
            throw std::runtime_error("training diverged, so lower the learning rate");
        }
        loss.backward();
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

    template <typename LossOf>
    Losses stepVotes(std::span<const Input> batch, const StepPlan& plan, LossOf lossOf) {
        chooseLayers(plan);
        const Network network(architecture, tensors);
        const Backbone::Encoding encoding = network.encode(network.see(batch, operations), batch, operations);
        at::Generator generator = at::detail::createCPUGenerator(plan.seed);
        const at::Tensor masks = drawVoteMasks({std::ssize(batch), architecture.additions.votes, architecture.width},
                                               architecture.additions.dropout, generator);
        const Loss loss = lossOf(network, encoding, masks.to(encoding.summary.device()));
        descend(loss.total, plan.learningRate);
        return loss.terms;
    }

    [[nodiscard]] Tensors everything() const {
        Tensors all;
        for (const Parameter& parameter : parameters) {
            all[parameter.name] = parameter.value;
            all["adam.mean." + parameter.name] = parameter.mean;
            all["adam.mean_square." + parameter.name] = parameter.meanSquare;
            all["adam.steps." + parameter.name] = parameter.steps;
        }
        return all;
    }

    Architecture architecture;
    Tensors tensors;
    TorchOperations operations;
    std::vector<Parameter> parameters;
};

Trainer::Trainer(const Model& start, Device device, int trainedBlocks, Kernels kernels)
    : state_(std::make_unique<State>(start, device, trainedBlocks, kernels)) {}

Trainer::~Trainer() = default;

Losses Trainer::step(std::span<const Input> batch, std::span<const Target> targets, const StepPlan& plan) {
    return state_->stepVotes(batch, plan, [&](const Network& network, const auto& encoding, const at::Tensor& masks) {
        return computeLoss(network, encoding.summary, masks, targets);
    });
}

Losses Trainer::step(std::span<const Input> batch, std::span<const ReportTarget> targets, double gazeWeight,
                     const StepPlan& plan) {
    return state_->stepVotes(batch, plan, [&](const Network& network, const auto& encoding, const at::Tensor& masks) {
        return computeLoss(network.vote(encoding.summary, masks), encoding.attention, targets, gazeWeight);
    });
}

Losses Trainer::step(std::span<const Input> batch, std::span<const OutlineTarget> targets, const StepPlan& plan) {
    state_->chooseLayers(plan);
    const OutlineNetwork network(state_->architecture, state_->tensors);
    const at::Tensor loss = computeLoss(network.outline(batch, state_->operations), targets);
    state_->descend(loss, plan.learningRate);
    return {.total = loss.item<double>()};
}

Model Trainer::model() const {
    return {state_->architecture, asStored(state_->tensors)};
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
