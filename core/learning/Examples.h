#pragma once

#include "analysis/Analyser.h"
#include "learning/Manifest.h"

namespace arcuate {

/// The rows of one visit, as the case that the window would have made of them.
struct LabelledCase {
    Case study;
    std::vector<ManifestRow> rows;
    std::vector<Prepared> prepared;
};

using Preparer = std::function<Prepared(const Examined&, const ManifestRow&)>;

/// Opens and prepares a manifest's images on every core, and hands each case to `take` on the calling thread.
/// Only a few cases are in memory at once.
Outcome<> forEachCase(const Manifest& manifest, const Preparer& prepare,
                      const std::function<Outcome<>(LabelledCase)>& take);

} // namespace arcuate
