#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// The engine stands alone on libtorch and, as libtorch does, reports failures by throwing std::exception.
namespace arcuate::engine {

struct Architecture {
    int width = 0;
    int depth = 0;
    int heads = 0;
    int mlpWidth = 0;
    /// The side of a patch, in pixels.
    int patch = 0;
    int gridRows = 0;
    int gridColumns = 0;
    bool layerScale = false;
    int votes = 8;
    double dropout = 0.3;

    [[nodiscard]] int inputHeight() const { return patch * gridRows; }
    [[nodiscard]] int inputWidth() const { return patch * gridColumns; }
};

/// One eye of a batch.
struct Input {
    /// Standardised RGB, row by row, at the architecture's input size.
    std::vector<float> pixels;
    std::optional<float> age;
    std::optional<bool> male;
    /// The batch position of the other eye. A lone eye names itself.
    int fellow = 0;
};

enum class Device : std::uint8_t { Cpu, Cuda };

bool cudaAvailable();

struct Weights;

/// A V-ViT's architecture and weights. Immutable, and cheap to copy.
class Model {
public:
    Model(Architecture architecture, std::shared_ptr<const Weights> weights);

    /// A backbone from a timm ViT or a Hugging Face DINOv2 file, under new V-ViT layers.
    static Model fromPretrained(const std::filesystem::path& path, int inputSide, std::uint64_t seed);
    static Model untrained(const Architecture& architecture, std::uint64_t seed);

    /// `card` receives whatever was saved beside the weights.
    static Model load(const std::filesystem::path& path, nlohmann::json& card);
    /// Writes half precision.
    void save(const std::filesystem::path& path, const nlohmann::json& card) const;

    /// A short digest of the weights and `salt`.
    [[nodiscard]] std::string fingerprint(const std::string& salt) const;

    [[nodiscard]] const Architecture& architecture() const { return architecture_; }
    [[nodiscard]] const Weights& weights() const { return *weights_; }

private:
    Architecture architecture_;
    std::shared_ptr<const Weights> weights_;
};

} // namespace arcuate::engine
