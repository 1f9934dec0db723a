#pragma once

#include "clinical/Trend.h"
#include "drawing/Picture.h"
#include "report/Masthead.h"

namespace arcuate {

/// All that a case's report is made from.
struct ReportContent {
    Case study;
    /// In step with the images, or empty. Even where they are not printed, they decide which retake is.
    std::vector<Result> results;
    bool withModel = true;
    std::vector<Gaze> gaze;

    /// Absent where nobody has begun to read the case.
    std::optional<Reading> reading;
    std::optional<Reading> blindReading;
    std::vector<Trend> trends;
    /// Who reads, and what they had seen. Its time counts only if `isSigned`.
    Signature signature;
    bool isSigned = false;
    /// The signature that an addendum amends.
    std::optional<Moment> amends;

    Stationery stationery;

    [[nodiscard]] bool printsModel() const { return withModel && !results.empty(); }
    [[nodiscard]] Marks marksOn(const Image& image) const { return reading ? reading->marksOn(image) : Marks(); }
};

/// A frame of one of the case's images.
struct Figure {
    std::size_t index = 0;
    int frame = 0;

    auto operator<=>(const Figure&) const = default;
};

using Pictures = std::map<Figure, Picture>;

} // namespace arcuate
