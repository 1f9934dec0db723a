#pragma once

#include "presenters/ModelCard.h"

#include <QDialog>

namespace arcuate {

/// The models' intended use, sources, terms and measured results.
class ModelCardDialog : public QDialog {
    Q_OBJECT

public:
    ModelCardDialog(const ModelCard& card, QWidget* parent);
};

} // namespace arcuate
