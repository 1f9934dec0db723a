#include "presenters/ModelCard.h"

#include "wording/ScoreWording.h"

#include <QFile>
#include <QJsonArray>

namespace arcuate {

ModelCard::ModelCard(const Analyser& analyser) {
    for (const char* page : {":/docs/model-card.md", ":/docs/model-card-reports.md"}) {
        QFile file(QString::fromLatin1(page));
        shipped_ += file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) + u'\n' : QString();
    }
    QStringList lines;
    for (const ImageKind kind : {ImageKind::Fundus, ImageKind::Report}) {
        if (const QString name = QString::fromStdString(analyser.versionFor(kind)); !shipped_.contains(name)) {
            lines << describe(name, analyser.modelFor(kind));
        }
    }
    own_ = lines.join(u'\n');
}

QStringList ModelCard::describe(const QString& name, const ModelFile& model) {
    const QJsonObject& provenance = model.provenance;
    QStringList lines{tr("The model in use, %1, is not the shipped one. The card below gives the shipped model's "
                         "figures, which may not hold for it.")
                          .arg(name)};
    if (provenance.contains("recalibrated_from")) {
        lines << tr("It is %1, recalibrated.").arg(provenance["recalibrated_from"].toString());
    }
    lines << describeTraining(model) << ScoreWording::calibratingResults(provenance["results"].toObject())
          << tr("Calibrated at a prevalence of %1.").arg(ScoreWording::prevalence(model.calibration.prevalence));
    return lines;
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
