#pragma once

#include "presenters/DetailsForm.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace arcuate {

/// Sets or corrects a case's patient, age, sex and eyes.
class DetailsDialog : public QDialog {
    Q_OBJECT

public:
    DetailsDialog(const Case& study, QWidget* parent);

    /// Empty while the form is invalid.
    [[nodiscard]] std::vector<Correction> corrections() const;

private:
    QLineEdit* addText(QFormLayout& layout, const QString& label, QString& field);
    template <typename Enum>
    QComboBox* makeChoice(std::vector<Enum> options, Enum& field);
    QFormLayout* makePatientFields();
    QWidget* makeImageRows(const Case& study);
    void validate();

    DetailsForm form_;
    QLineEdit* age_ = nullptr;
    QLabel* problem_;
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
};

} // namespace arcuate
