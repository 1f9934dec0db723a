#pragma once

#include "clinical/Image.h"
#include "clinical/Result.h"

#include <span>

namespace arcuate {

/// One patient's images of one day, and after them any that were attached from another. Never empty.
struct Case {
    std::vector<Image> images;

    bool operator==(const Case&) const = default;

    /// Age and sex are unknown where the images disagree on them.
    [[nodiscard]] Visit visit() const;
    /// Whether the images disagree on age or sex, which may mean that one has the wrong patient.
    [[nodiscard]] bool isContradictory() const;
    [[nodiscard]] bool simulated() const;
    [[nodiscard]] bool hasPhotograph(Eye eye) const;
    /// Empty unless a header names it.
    [[nodiscard]] std::string octDevice() const;
};

/// Equal for exactly those images that belong in one case.
std::string caseKey(const Image& image);

/// The indices of each case's images, with the cases in order of first appearance.
std::vector<std::vector<std::size_t>> groupIntoCases(std::span<const Image> images);

/// The index of the photograph that stands for an eye: the reader's choice, or else the clearest gradable one.
/// `results` is in step with the images, or empty before analysis.
std::optional<std::size_t> standingPhotograph(const Case& study, std::span<const Result> results, Eye eye);

/// With every score withheld that is for research only. `results` is in step with the images, or empty.
std::vector<Result> forClinic(const Case& study, std::span<const Result> results);

} // namespace arcuate
