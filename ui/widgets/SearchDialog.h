#pragma once

#include "presenters/Intake.h"
#include "presenters/PacsEnquiry.h"
#include "widgets/ListDialog.h"

#include <QComboBox>
#include <QLineEdit>

namespace arcuate {

/// Finds studies on a server, and retrieves the chosen ones.
class SearchDialog : public ListDialog {
    Q_OBJECT

public:
    /// Given a patient, it looks for their other visits at once, and the open case stays open.
    SearchDialog(Desk& desk, Intake& intake, std::optional<Patient> patient, QWidget* parent);

private:
    QLayout* makeControls();
    void search();
    void showMatches();
    void retrieve();
    [[nodiscard]] QString remarkOn(const PacsEnquiry::Match& match) const;

    Intake& intake_;
    std::vector<Node> servers_;
    std::optional<Patient> patient_;
    PacsEnquiry enquiry_;
    QComboBox* server_ = new QComboBox;
    QLineEdit* id_ = new QLineEdit;
    QLineEdit* name_ = new QLineEdit;
    QLineEdit* accession_ = new QLineEdit;
    QComboBox* period_ = new QComboBox;
    QPushButton* search_ = nullptr;
    QPushButton* retrieve_;
};

} // namespace arcuate
