#pragma once

#include "learning/ReportTraining.h"

#include <QDir>

namespace arcuate {

/// Table I of Kaushal et al.'s supplement and a sweep of OGA's weight, by cross-validation: a record for each model,
/// with the mean and deviation of each measure over the folds. Each run's figures are kept in the folder, where a
/// resumed study finds them.
Outcome<QList<QJsonObject>> studyGaze(const ReportCorpus& corpus, const QDir& folder);

} // namespace arcuate
