#pragma once

#include "analysis/ModelFile.h"

#include <QCoreApplication>

namespace arcuate {

/// What the window says of the models in use.
class ModelCard {
    Q_DECLARE_TR_FUNCTIONS(ModelCard)

public:
    /// `version` names both models, as results do.
    ModelCard(const std::string& version, const ModelFile& fundus);

    /// The manual's card of the shipped models, as Markdown, with its pictures under `qrc:/docs`.
    [[nodiscard]] const QString& shipped() const { return shipped_; }
    /// If other models are in use, what their file says of them, as plain text; otherwise empty.
    [[nodiscard]] const QString& own() const { return own_; }

private:
    static QStringList describeTraining(const ModelFile& model);

    QString shipped_;
    QString own_;
};

} // namespace arcuate
