#pragma once

#include "clinical/Case.h"

#include <array>

namespace arcuate {

/// Which of a case's images fit on the page, by index.
struct Selection {
    Selection(const Case& study, std::span<const Result> results);

    /// OD then OS; or, where no photograph's eye is known, one such photograph.
    std::vector<std::optional<std::size_t>> photographs;
    /// The OD column and the OS column. An image of neither eye takes the shorter.
    std::array<std::vector<std::size_t>, 2> documents;

    [[nodiscard]] std::vector<std::size_t> all() const;
};

} // namespace arcuate
