#include "widgets/FormDialog.h"

#include "widgets/Actions.h"
#include "wording/Wording.h"

#include <QDialogButtonBox>
#include <QPointer>

namespace arcuate {
namespace {

constexpr int dialogWidth = 520;
constexpr int longestField = 120;

} // namespace

FormDialog::FormDialog(const QString& title, const QString& deed, QWidget* parent)
    : QDialog(parent), problem_(makeLabel(Text::Caution, {}, "formProblem")) {
    setWindowTitle(title);
    auto* buttons = new QDialogButtonBox;
    submit_ = buttons->addButton(deed, QDialogButtonBox::AcceptRole);
    cancel_ = buttons->addButton(QDialogButtonBox::Cancel);
    submit_->setAccessibleName(deed);
    submit_->setDefault(true);
    submit_->setProperty("primary", true);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::submit);
    connect(buttons, &QDialogButtonBox::rejected, this, &FormDialog::reject);

    form_->setHorizontalSpacing(14);
    form_->setVerticalSpacing(10);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(12);
    layout->addLayout(form_);
    layout->addWidget(problem_);
    layout->addStretch();
    layout->addWidget(buttons);
    problem_->hide();
}

void FormDialog::addRow(QWidget* widget, const QString& label) {
    if (label.isEmpty()) {
        form_->addRow(widget);
    } else {
        widget->setAccessibleName(label.trimmed());
        form_->addRow(label, widget);
    }
}

QLabel* FormDialog::addWords(const QString& text, Text style) {
    return add(makeLabel(style, text, "formWords"));
}

QLineEdit* FormDialog::addField(const QString& label, const QString& text) {
    auto* field = add(new QLineEdit(text), label);
    field->setMaxLength(longestField);
    if (focusWidget() == nullptr) {
        field->setFocus();
    }
    return field;
}

QLineEdit* FormDialog::addSecret(const QString& label) {
    QLineEdit* field = addField(label);
    field->setEchoMode(QLineEdit::Password);
    return field;
}

QCheckBox* FormDialog::addSwitch(const QString& text, bool on) {
    auto* box = add(new QCheckBox(literal(text)));
    box->setAccessibleName(text);
    box->setChecked(on);
    return box;
}

void FormDialog::setGrave() {
    setLook(*submit_, "primary", false);
    submit_->setAutoDefault(false);
    cancel_->setDefault(true);
    cancel_->setFocus();
}

void FormDialog::ask(std::function<void(const Desk::Done&)> work) {
    work_ = std::move(work);
    const int width = std::max(dialogWidth, minimumSizeHint().width());
    resize(width, layout()->totalHeightForWidth(width));
    openAndForget(this);
}

void FormDialog::askThen(const std::function<void()>& work) {
    ask([work](const Desk::Done& done) {
        done({});
        work();
    });
}

void FormDialog::submit() {
    const auto complain = [this](const QString& problem) {
        showText(*problem_, problem);
        resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
    };
    for (const auto& check : checks_) {
        if (const QString problem = check(); !problem.isEmpty()) {
            complain(problem);
            return;
        }
    }
    const auto setBusy = [this](bool busy) {
        submit_->setEnabled(!busy);
        cancel_->setEnabled(!busy);
    };
    setBusy(true);
    work_([=, dialog = QPointer(this)](const Outcome<>& outcome) {
        if (dialog) {
            setBusy(false);
            outcome ? dialog->accept() : complain(Wording::describe(outcome.error()));
        }
    });
}

void FormDialog::reject() {
    // What is under way cannot be called back.
    if (cancel_->isEnabled()) {
        QDialog::reject();
    }
}

} // namespace arcuate
