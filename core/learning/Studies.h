#pragma once

#include "learning/FundusTraining.h"

#include <QDir>

// Experiments of several training runs. Each keeps its models in a folder, where a resumed study finds them.
namespace arcuate {

/// The answers for one source, at its own prevalence, from models that had not seen them.
struct Finding {
    QString source;
    Evaluation evaluation;
    /// With the fellow eye, age and sex all hidden, where the study measures that.
    std::optional<Evaluation> bare;
};

/// Trains once for each fold, without it. A fold's answers are calibrated on those of the other folds.
/// It also writes `model.safetensors`: the mean of those models' weights, calibrated on all their answers.
Outcome<std::vector<Finding>> studyFolds(const Corpus& corpus, const QDir& folder);

/// Trains once for each source, without it.
Outcome<std::vector<Finding>> studySources(const Corpus& corpus, const QDir& folder);

} // namespace arcuate
