#include "presenters/ModelCard.h"

#include "wording/ScoreWording.h"

#include <QFile>
#include <QJsonArray>

namespace arcuate {

ModelCard::ModelCard(const std::string& version, const ModelFile& fundus) {
    QFile file(QStringLiteral(":/docs/model-card.md"));
    shipped_ = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const QString name = QString::fromStdString(version);
    if (shipped_.contains(name)) {
        return;
    }
    const QJsonObject& provenance = fundus.provenance;
    QStringList lines{tr("The model in use, %1, is not the shipped one. The card below gives the shipped model's "
                         "figures, which may not hold for it.")
                          .arg(name)};
    if (provenance.contains("recalibrated_from")) {
        lines << tr("It is %1, recalibrated.").arg(provenance["recalibrated_from"].toString());
    }
    lines << describeTraining(fundus) << ScoreWording::calibratingResults(provenance["results"].toObject())
          << tr("Calibrated at a prevalence of %1.").arg(ScoreWording::prevalence(fundus.calibration.prevalence));
    own_ = lines.join(u'\n');
}

QStringList ModelCard::describeTraining(const ModelFile& model) {
    QStringList lines;
    for (const QJsonObject& run : model.trainingRuns()) {
        QStringList names;
        for (const QJsonValue source : run["sources"].toArray()) {
            names << source["manifest"].toString();
        }
        lines << tr("Trained from %1 on %2.")
                     .arg(run["start"]["model"].toString(run["start"]["backbone"].toString()), names.join(tr(", ")));
    }
    return lines;
}

} // namespace arcuate
