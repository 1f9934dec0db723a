#pragma once

#include "clinical/Gaze.h"

#include <opencv2/core.hpp>

#include <span>

namespace arcuate {

/// What the reports of one kind have in common: where on the sheet there is always ink or colour, and where never.
struct ReportLayout {
    /// For each cell of a coarse grid, the bounds on its shares of ink, of colour and of blue, from 0 to 255.
    struct Pattern {
        Eye eye = Eye::Unknown;
        std::vector<std::uint8_t> least;
        std::vector<std::uint8_t> most;
    };

    std::string name;
    /// The sheet's width over its height.
    double aspect = 1;
    /// The bounds of its solid panels, by which a sheet is found inside a page with margins.
    Region panels;
    std::vector<Pattern> patterns;
    /// The share of the cells that may lie outside their bounds.
    double tolerance = 0;

    static const ReportLayout& wideField();

    struct Specimen {
        cv::Mat page;
        Eye eye = Eye::Unknown;
    };
    /// The wide-field layout if most of them have it, and otherwise their own. There must be at least one.
    static ReportLayout of(std::span<const Specimen> specimens);

    /// Absent if the page holds no report of this layout.
    [[nodiscard]] std::optional<Sheet> find(const cv::Mat& page) const;

    /// The scanpath as it would run on the other eye's report, as far as the layout is known to tell.
    [[nodiscard]] Scanpath inOtherEye(Scanpath scanpath) const;

    [[nodiscard]] bool isSound() const;
};

/// A region of a page at that size, with white paper beyond the page's edge.
cv::Mat viewOf(const cv::Mat& page, const Region& region, cv::Size size);

} // namespace arcuate
