#pragma once

#include "presenters/GazePresenter.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>

namespace arcuate {

/// What the dialogs that make a recording share: which image it is for, whose it is, and saving it.
class RecordingDialog : public QDialog {
    Q_OBJECT

public:
    /// The image of the gaze view at one moment.
    struct Subject {
        explicit Subject(const GazePresenter& gaze);

        QString description;
        Picture picture;
        Gaze blank;
    };

    /// It closes only once the recording is stored, so that a failure loses nothing.
    void takeOutcome(const Outcome<>& saved);

Q_SIGNALS:
    void submitted(const Gaze& gaze);

protected:
    RecordingDialog(const Subject& subject, QWidget* parent);

    /// Between the heading and the reader's details.
    void setBody(QLayout* body);
    /// Saving needs a scanpath and a name.
    void setRecording(const Gaze& gaze, const QString& status, bool isProblem = false);
    [[nodiscard]] const Gaze& blank() const { return blank_; }
    /// Enter in any other field than the name only takes that field's value.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void submit();

    Gaze blank_;
    Gaze gaze_;
    bool saving_ = false;
    QLineEdit* reader_ = new QLineEdit;
    QComboBox* expertise_ = new QComboBox;
    QCheckBox* reference_ = new QCheckBox;
    QLabel* status_;
    QLabel* problem_;
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
};

} // namespace arcuate
