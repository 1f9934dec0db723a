#pragma once

#include "workflow/Importer.h"

#include <QDialog>

namespace arcuate {

/// Every file that did not open, with its reason.
class ProblemsDialog : public QDialog {
    Q_OBJECT

public:
    ProblemsDialog(std::vector<ImportTally::Problem> problems, QWidget* parent);
};

} // namespace arcuate
