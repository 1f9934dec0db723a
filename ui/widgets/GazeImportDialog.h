#pragma once

#include "presenters/GazeImport.h"
#include "widgets/RecordingDialog.h"

#include <QSpinBox>

namespace arcuate {

/// Previews a recording on the image, which the user moves to where it lay on the screen.
class GazeImportDialog : public RecordingDialog {
    Q_OBJECT

public:
    GazeImportDialog(const Subject& subject, const QString& path, QWidget* parent);

private:
    QLayout* makeChoices(const QString& path);
    QLayout* makePlacement();
    void follow();

    GazeImport import_;
    QComboBox* recording_ = new QComboBox;
    QWidget* screen_ = new QWidget;
    QSpinBox* screenWidth_ = new QSpinBox;
    QSpinBox* screenHeight_ = new QSpinBox;
    /// Each edits one field of the image's region, in percent.
    std::vector<std::pair<QDoubleSpinBox*, double Region::*>> placement_;
};

} // namespace arcuate
