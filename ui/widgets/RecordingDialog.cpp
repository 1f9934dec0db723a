#include "widgets/RecordingDialog.h"

#include "widgets/Theme.h"
#include "wording/GazeWording.h"
#include "wording/Wording.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace arcuate {
namespace {

constexpr int longestName = 80;

} // namespace

RecordingDialog::Subject::Subject(const GazePresenter& gaze)
    : description(Wording::line({Wording::caseName(gaze.current().study()), Wording::caption(gaze.image())})),
      picture(gaze.current().at(gaze.place()).picture), blank(gaze.blankRecording()) {}

RecordingDialog::RecordingDialog(const Subject& subject, QWidget* parent)
    : QDialog(parent), blank_(subject.blank), gaze_(blank_), status_(makeLabel(Text::Body, {}, "recordingStatus")),
      problem_(makeLabel(Text::Caution, {}, "recordingProblem")) {
    reader_->setAccessibleName(tr("Whose gaze"));
    reader_->setPlaceholderText(tr("The reader's name, to save it"));
    reader_->setMaxLength(longestName);
    connect(reader_, &QLineEdit::textChanged, this, &RecordingDialog::refresh);
    expertise_->setAccessibleName(tr("Expertise"));
    expertise_->addItems({GazeWording::describe(Expertise::Expert), GazeWording::describe(Expertise::Trainee)});
    reference_->setText(tr("Offer it as a reference on other reports of this layout and eye"));
    reference_->setAccessibleName(tr("Reference"));
    buttons_->button(QDialogButtonBox::Save)->setProperty("primary", true);
    connect(buttons_, &QDialogButtonBox::accepted, this, &RecordingDialog::submit);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QLabel* whose = makeLabel(Text::Body, reader_->accessibleName());
    whose->setWordWrap(false);
    auto* details = new QHBoxLayout;
    details->setSpacing(10);
    details->addWidget(whose);
    details->addWidget(reader_, 1);
    details->addWidget(expertise_);
    details->addWidget(reference_);
    auto* last = new QHBoxLayout;
    last->addWidget(status_, 1);
    last->addWidget(problem_, 1);
    last->addWidget(buttons_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 12);
    layout->setSpacing(10);
    layout->addWidget(makeLabel(Text::Label, subject.description, "recordingSubject"));
    layout->addLayout(details);
    layout->addLayout(last);
    reference_->setVisible(gaze_.reference.has_value());
    reader_->setFocus();
}

void RecordingDialog::setBody(QLayout* body) {
    qobject_cast<QBoxLayout*>(layout())->insertLayout(1, body, 1);
}

void RecordingDialog::setRecording(const Gaze& gaze, const QString& status, bool isProblem) {
    gaze_ = gaze;
    (isProblem ? problem_ : status_)->setText(status);
    (isProblem ? status_ : problem_)->hide();
    (isProblem ? problem_ : status_)->show();
    refresh();
}

void RecordingDialog::keyPressEvent(QKeyEvent* event) {
    if (reader_->hasFocus() || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)) {
        QDialog::keyPressEvent(event);
    }
}

void RecordingDialog::refresh() {
    buttons_->button(QDialogButtonBox::Save)
        ->setEnabled(!saving_ && !gaze_.scanpath.empty() && !reader_->text().trimmed().isEmpty());
}

void RecordingDialog::submit() {
    Gaze gaze = gaze_;
    gaze.reader = reader_->text().simplified().toStdString();
    gaze.expertise = expertise_->currentIndex() == 0 ? Expertise::Expert : Expertise::Trainee;
    gaze.reference = reference_->isChecked() ? gaze.reference : std::nullopt;
    saving_ = true;
    refresh();
    Q_EMIT submitted(gaze);
}

void RecordingDialog::takeOutcome(const Outcome<>& saved) {
    saving_ = false;
    if (saved) {
        accept();
    } else {
        setRecording(gaze_, tr("It was not saved. %1").arg(Wording::describe(saved.error())), true);
    }
}

} // namespace arcuate
