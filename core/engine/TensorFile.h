#pragma once

#include <ATen/core/Tensor.h>

#include <filesystem>
#include <map>
#include <string>

namespace arcuate::engine {

using Tensors = std::map<std::string, at::Tensor>;

/// The contents of a safetensors file, a format that cannot run code on loading.
struct TensorFile {
    Tensors tensors;
    std::map<std::string, std::string> metadata;

    /// Every tensor comes back in single precision.
    static TensorFile read(const std::filesystem::path& path);
    /// Replaces the file only once all of it is written.
    void write(const std::filesystem::path& path, at::ScalarType precision) const;
};

} // namespace arcuate::engine
