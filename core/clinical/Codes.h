#pragma once

#include "clinical/Image.h"
#include "clinical/Result.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

// The fixed, untranslated names of enumerations in JSON and in the archive, in the order of their values.
namespace arcuate {

template <typename... Names>
constexpr std::array<std::string_view, sizeof...(Names)> codeList(Names... names) {
    return {names...};
}

constexpr auto codesOf(Eye /*tag*/) {
    return codeList("unknown", "OD", "OS", "OU", "conflict");
}

constexpr auto codesOf(EyeSource /*tag*/) {
    return codeList("header", "file-name", "user");
}

constexpr auto codesOf(ImageKind /*tag*/) {
    return codeList("other", "fundus", "report", "volume");
}

constexpr auto codesOf(Sex /*tag*/) {
    return codeList("", "F", "M");
}

constexpr auto codesOf(GazeSource /*tag*/) {
    return codeList("tracker", "pointer", "simulated");
}
constexpr auto codesOf(Expertise /*tag*/) {
    return codeList("expert", "trainee");
}
constexpr auto codesOf(Status /*tag*/) {
    return codeList("scored", "ungradable", "unsupported");
}

constexpr auto codesOf(Withheld /*tag*/) {
    return codeList("not-fundus", "other-layout", "own-export", "research-only", "not-colour", "both-eyes", "no-field",
                    "too-small", "too-dark", "blurred", "washed-out", "no-disc", "disc-cut-off", "page-undrawable",
                    "page-blurred");
}

template <typename Enum>
std::string code(Enum value) {
    return std::string(codesOf(value).at(std::to_underlying(value)));
}

template <typename Enum>
std::optional<Enum> fromCode(std::string_view text) {
    constexpr auto codes = codesOf(Enum{});
    const auto found = std::ranges::find(codes, text);
    return found == codes.end() ? std::nullopt : std::optional(static_cast<Enum>(found - codes.begin()));
}

/// Every value of an enumeration that has codes.
template <typename Enum>
constexpr auto allOf() {
    std::array<Enum, codesOf(Enum{}).size()> values{};
    std::ranges::generate(values, [next = 0]() mutable { return static_cast<Enum>(next++); });
    return values;
}

} // namespace arcuate
