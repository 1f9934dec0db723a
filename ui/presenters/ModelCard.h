#pragma once

#include "analysis/Analyser.h"

#include <QCoreApplication>

namespace arcuate {

/// What the window says of the models in use.
class ModelCard {
    Q_DECLARE_TR_FUNCTIONS(ModelCard)

public:
    explicit ModelCard(const Analyser& analyser);

    /// The manual's cards of the shipped models, as Markdown, with its pictures under `qrc:/docs`.
    [[nodiscard]] const QString& shipped() const { return shipped_; }
    /// If other models are in use, what their file says of them, as plain text; otherwise empty.
    [[nodiscard]] const QString& own() const { return own_; }

private:
    static QStringList describe(const QString& name, const ModelFile& model);
    static QStringList describeTraining(const ModelFile& model);

    QString shipped_;
    QString own_;
};

} // namespace arcuate
