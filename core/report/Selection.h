#pragma once

#include "report/ReportContent.h"

namespace arcuate {

/// Which of a case's images fit on the page, by index.
struct Selection {
    Selection(const Case& study, std::span<const Result> results, const Reading& reading = {});

    /// OD then OS; or, where no photograph's eye is known, one such photograph.
    std::vector<std::optional<std::size_t>> photographs;
    /// The OD column and the OS column. An image of neither eye takes the shorter.
    std::array<std::vector<std::size_t>, 2> documents;

    /// Whatever else the reader has drawn on.
    std::vector<Figure> annotated;

    /// The photographs and the documents.
    [[nodiscard]] std::vector<std::size_t> all() const;
    [[nodiscard]] int documentRows() const {
        return static_cast<int>(std::max(documents[0].size(), documents[1].size()));
    }
};

} // namespace arcuate
