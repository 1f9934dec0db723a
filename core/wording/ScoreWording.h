#pragma once

#include "clinical/Result.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QStringList>

namespace arcuate {

/// The words for model output, shared by the window, the report and the command line. All of it is plain text.
class ScoreWording {
    Q_DECLARE_TR_FUNCTIONS(ScoreWording)

public:
    /// Never 0% or 100%: a model cannot be certain.
    static QString percent(double probability);
    static QString votes(const Result& result);
    /// Where a scored result stands to the threshold.
    static QString standing(const Result& result);
    /// The probability, its standing and the votes, on one line.
    static QString summary(const Result& result);
    /// Empty unless the model has learnt from simulated reports alone.
    static QString starterNotice(const Result& result);
    /// What went into a score beside the photograph, or which model read the report.
    static QString basis(const Result& result);
    /// Empty unless the picture contradicts the recorded eye.
    static QString eyeWarning(const Result& result, Eye recorded);

    struct Fact {
        QString name;
        /// Empty where it does not apply.
        QString value;
    };

    /// What moved the score, then the disc's measurements. The names are the same for every result.
    static QList<Fact> facts(const Result& result, Eye recorded);
    /// The last of those.
    static QList<Fact> discFacts(const std::optional<Disc>& disc, Eye orientation);
    static QString ratio(const Disc& disc);
    static QString asymmetry(double difference);

    static QString prevalence(double share);
    static QString scoreMeaning(double assumedPrevalence);
    /// A line for each source in a model file's results.
    static QStringList calibratingResults(const QJsonObject& results);
    static QString outlineLegend();
    /// Without a result, or for a photograph's, it speaks of the crop.
    static QString attentionLegend(const Result& result = {});
};

} // namespace arcuate
