#pragma once

#include "analysis/Analyser.h"
#include "learning/Manifest.h"

namespace arcuate {

/// The rows of one visit, as the case that the window would have made of them.
struct LabelledCase {
    Case study;
    std::vector<ManifestRow> rows;
    std::vector<Prepared> prepared;

    [[nodiscard]] int fold() const { return rows.front().fold; }
    /// With no age or sex, and no eye known to be another's fellow.
    [[nodiscard]] LabelledCase bare() const;
};

/// The error names the row.
Outcome<Examined> examineRow(const ManifestRow& row);

using Preparer = std::function<Prepared(const Examined&)>;

/// Opens and prepares a manifest's images on every core, and hands each case to `take` on the calling thread.
/// Only a few cases are in memory at once.
Outcome<> forEachCase(const Manifest& manifest, const Preparer& prepare,
                      const std::function<Outcome<>(LabelledCase)>& take);

} // namespace arcuate
