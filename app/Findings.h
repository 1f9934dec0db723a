#pragma once

#include "Commands.h"

#include "learning/Studies.h"

// What `evaluate` and `study` print and write.
namespace arcuate::app {

/// Reads and checks every manifest before any work begins. It says what is wrong with the first that fails.
std::optional<std::vector<Manifest>> readManifests(const Arguments& arguments);

/// One record a finding, with the model if one analyser gave them all. As tables, the subgroups follow in their own.
void printFindings(std::span<const Finding> findings, bool json, const Analyser* analyser = nullptr);

/// A table of each row's answer, in the manifests' order.
Outcome<> writePredictions(std::span<const Finding> findings, const QString& path);

/// A PNG of the ROC and reliability curves.
Outcome<> writeCurves(std::span<const Finding> findings, const QString& path);

} // namespace arcuate::app
