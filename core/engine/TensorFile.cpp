#include "engine/TensorFile.h"

#include <ATen/ops/empty.h>
#include <nlohmann/json.hpp>

#include <bit>
#include <fstream>

namespace arcuate::engine {
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors is little-endian");

constexpr std::uint64_t longestHeader = 16U << 20U;
constexpr auto metadataKey = "__metadata__";

const std::map<std::string, at::ScalarType>& precisions() {
    static const std::map<std::string, at::ScalarType> names{
        {"F32", at::kFloat}, {"F16", at::kHalf}, {"BF16", at::kBFloat16}};
    return names;
}

at::Tensor readTensor(std::istream& file, const nlohmann::json& entry, std::uint64_t start, std::uint64_t fileSize) {
    const auto precision = precisions().find(entry.at("dtype"));
    if (precision == precisions().end()) {
        throw std::runtime_error("a tensor is not in floating point");
    }
    const auto shape = entry.at("shape").get<std::vector<std::int64_t>>();
    const auto [begin, end] = entry.at("data_offsets").get<std::array<std::uint64_t, 2>>();
    // In floating point, where a hostile shape cannot overflow.
    auto bytes = static_cast<double>(c10::elementSize(precision->second));
    for (const std::int64_t extent : shape) {
        bytes *= static_cast<double>(extent);
    }
    if (begin > end || end > fileSize - start || bytes != static_cast<double>(end - begin)) {
        throw std::runtime_error("it is damaged or cut short");
    }
    const at::Tensor tensor = at::empty(shape, precision->second);
    file.seekg(static_cast<std::streamoff>(start + begin));
    file.read(static_cast<char*>(tensor.data_ptr()), static_cast<std::streamsize>(tensor.nbytes()));
    return tensor.to(at::kFloat);
}

} // namespace

TensorFile TensorFile::read(const std::filesystem::path& path) {
    if (!std::filesystem::is_regular_file(path)) {
        throw std::runtime_error("there is no such file");
    }
    const std::uint64_t fileSize = std::filesystem::file_size(path);
    std::ifstream file(path, std::ios::binary);
    std::uint64_t headerSize = 0;
    file.read(reinterpret_cast<char*>(&headerSize), sizeof headerSize);
    const std::uint64_t start = sizeof headerSize + headerSize;
    std::string text(headerSize <= longestHeader && start <= fileSize ? headerSize : 0, ' ');
    file.read(text.data(), std::ssize(text));
    const auto header = nlohmann::json::parse(text, nullptr, false);
    if (!header.is_object()) {
        throw std::runtime_error("it is not a safetensors file");
    }

    TensorFile contents;
    for (const auto& [name, entry] : header.items()) {
        if (name == metadataKey) {
            entry.get_to(contents.metadata);
        } else {
            contents.tensors[name] = readTensor(file, entry, start, fileSize);
        }
    }
    if (!file) {
        throw std::runtime_error("it cannot be read");
    }
    return contents;
}

void TensorFile::write(const std::filesystem::path& path, at::ScalarType precision) const {
    const auto named = std::ranges::find_if(precisions(), [&](const auto& each) { return each.second == precision; });
    nlohmann::json header{{metadataKey, metadata}};
    std::uint64_t offset = 0;
    for (const auto& [name, tensor] : tensors) {
        const std::uint64_t end = offset + (tensor.numel() * c10::elementSize(precision));
        header[name] = {{"dtype", named->first}, {"shape", tensor.sizes().vec()}, {"data_offsets", {offset, end}}};
        offset = end;
    }
    std::string text = header.dump();
    text.resize((text.size() + 7) / 8 * 8, ' ');
    const std::uint64_t headerSize = text.size();

    const std::filesystem::path partial = std::filesystem::path(path) += ".part";
    std::ofstream file(partial, std::ios::binary);
    file.write(reinterpret_cast<const char*>(&headerSize), sizeof headerSize) << text;
    for (const auto& [name, tensor] : tensors) {
        const at::Tensor stored = tensor.detach().to(at::kCPU, precision).contiguous();
        file.write(static_cast<const char*>(stored.const_data_ptr()), static_cast<std::streamsize>(stored.nbytes()));
    }
    file.close();
    if (!file) {
        std::filesystem::remove(partial);
        throw std::runtime_error("its folder is missing, protected or full");
    }
    std::filesystem::rename(partial, path);
}

} // namespace arcuate::engine
