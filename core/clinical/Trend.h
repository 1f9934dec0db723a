#pragma once

#include "clinical/CaseFile.h"

namespace arcuate {

/// One quantity of both eyes over a patient's visits. Only what readers entered or confirmed is ever plotted.
struct Trend {
    struct Sample {
        Date date;
        double value = 0;
        /// Empty where it is not known.
        std::string device;
        /// Whether it is known to come from another device than the samples before it.
        bool newDevice = false;
    };

    /// Absent for the vertical cup-to-disc ratio.
    std::optional<Measure> measure;
    /// By date.
    std::vector<Sample> right;
    std::vector<Sample> left;

    [[nodiscard]] const std::vector<Sample>& of(Eye eye) const { return eye == Eye::Left ? left : right; }
    [[nodiscard]] bool showsChange() const { return right.size() > 1 || left.size() > 1; }
};

/// The photograph of an eye whose outlines the reader has confirmed; of several, the one that stands for the eye.
std::optional<std::size_t> outlinedPhotograph(const Case& study, const Reading& reading, Eye eye,
                                              std::span<const Result> results = {});

/// Pressure, field MD, RNFL thickness and the ratio, up to and including the visit.
std::vector<Trend> trendsOf(std::span<const OtherVisit> others, const Case& study, const Reading& reading);

} // namespace arcuate
