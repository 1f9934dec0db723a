#include "widgets/DetailsDialog.h"

#include "widgets/ChoiceBox.h"
#include "widgets/Theme.h"
#include "wording/Wording.h"

#include <QCheckBox>
#include <QPushButton>
#include <QScrollArea>
#include <QWheelEvent>

#include <ranges>

namespace arcuate {

DetailsDialog::DetailsDialog(const Case& study, QWidget* parent)
    : QDialog(parent), form_(study), problem_(makeLabel(Text::Caution)) {
    setWindowTitle(tr("Patient and eyes"));
    setMinimumWidth(520);
    buttons_->button(QDialogButtonBox::Save)->setProperty("primary", true);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->setSpacing(10);
    layout->addLayout(makePatientFields());
    layout->addWidget(makeLabel(Text::Note, tr("Images with the same ID, issuer, name, birth date and examination date "
                                               "form one case. The original files are never changed.")));
    layout->addWidget(makeLabel(Text::Label, tr("Apply these details to")));
    layout->addWidget(makeImageRows(study), 1);
    layout->addWidget(problem_);
    layout->addWidget(buttons_);
    validate();
}

QLineEdit* DetailsDialog::addText(QFormLayout& layout, const QString& label, QString& field) {
    auto* edit = new QLineEdit(field);
    edit->setAccessibleName(label);
    connect(edit, &QLineEdit::textChanged, this, [this, &field](const QString& text) {
        field = text;
        validate();
    });
    layout.addRow(label, edit);
    return edit;
}

template <typename Enum>
QComboBox* DetailsDialog::makeChoice(std::vector<Enum> options, Enum& field) {
    if (!std::ranges::contains(options, field)) {
        options.push_back(field);
    }
    auto* box = new ChoiceBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const Enum option : options) {
        box->addItem(Wording::describe(option));
    }
    box->setCurrentText(Wording::describe(field));
    connect(box, &QComboBox::currentIndexChanged, this, [options, &field](int index) { field = options.at(index); });
    return box;
}

QFormLayout* DetailsDialog::makePatientFields() {
    auto* fields = new QFormLayout;
    fields->setHorizontalSpacing(14);
    fields->setVerticalSpacing(6);
    addText(*fields, tr("Patient ID"), form_.id);
    addText(*fields, tr("Issuer of the ID"), form_.issuer);
    addText(*fields, tr("Family name"), form_.familyName);
    addText(*fields, tr("Given name"), form_.givenNames);
    addText(*fields, tr("Birth date"), form_.birthDate)->setPlaceholderText(tr("YYYY-MM-DD"));
    addText(*fields, tr("Examination date"), form_.visitDate)->setPlaceholderText(tr("YYYY-MM-DD"));
    age_ = addText(*fields, tr("Age"), form_.age);
    age_->setPlaceholderText(tr("Unknown"));
    QComboBox* sex = makeChoice({Sex::Unknown, Sex::Female, Sex::Male}, form_.sex);
    sex->setAccessibleName(tr("Sex"));
    fields->addRow(sex->accessibleName(), sex);
    return fields;
}

QWidget* DetailsDialog::makeImageRows(const Case& study) {
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    grid->setContentsMargins({});
    grid->setColumnStretch(0, 1);
    grid->setAlignment(Qt::AlignTop);
    for (auto&& [image, row] : std::views::zip(study.images, form_.images)) {
        const QString name = QString::fromStdString(image.fileName);
        const QString text =
            Wording::line({Wording::describe(image.kind), fontMetrics().elidedText(name, Qt::ElideMiddle, 200)});
        auto* included = new QCheckBox(literal(text));
        included->setChecked(row.included);
        connect(included, &QCheckBox::toggled, this, [&field = row.included](bool on) { field = on; });
        QComboBox* eye = makeChoice({Eye::Right, Eye::Left, Eye::Both, Eye::Unknown}, row.eye);
        eye->setAccessibleName(tr("Eye of %1").arg(name));
        const int line = grid->rowCount();
        grid->addWidget(included, line, 0);
        grid->addWidget(eye, line, 1);
    }
    auto* scroller = new QScrollArea;
    scroller->setWidget(rows);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumHeight(std::min(rows->sizeHint().height(), 200));
    return scroller;
}

void DetailsDialog::validate() {
    const std::optional<int> derived = form_.ageFromDates();
    age_->setEnabled(!derived);
    if (derived) {
        age_->setText(QString::number(*derived));
    }
    const auto checked = form_.corrections();
    problem_->setText(checked.error_or(form_.advice()));
    buttons_->button(QDialogButtonBox::Save)->setEnabled(checked.has_value());
}

std::vector<Correction> DetailsDialog::corrections() const {
    return form_.corrections().value_or(std::vector<Correction>());
}

} // namespace arcuate
