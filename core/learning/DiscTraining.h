#pragma once

#include "learning/Fitting.h"

namespace arcuate {

/// Trains the network that outlines the disc and cup, and writes it to `options.output`. From a backbone, it learns
/// the rows that have masks. From a disc model, it also learns that model's confident outlines of the other rows.
Outcome<ModelFile> trainDiscModel(std::span<const Manifest> manifests, const TrainingOptions& options,
                                  TrainingObserver& observer);

/// Rescales model-labelled cups so that the eyes without glaucoma among them have the ratio that such eyes usually
/// have. It never enlarges a cup, and leaves the largest alone.
std::vector<Disc> withUsualCups(std::vector<Disc> discs, const std::vector<bool>& healthy);

} // namespace arcuate
