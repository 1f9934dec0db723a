#pragma once

#include "presenters/Exports.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QVBoxLayout>

namespace arcuate {

/// The pages of a report as they will be printed or saved.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(Desk& desk, Exports& exports, QWidget* parent);

private:
    [[nodiscard]] const ReportSource& chosen() const { return reports_.at(versions_->currentIndex()); }
    void draw();
    void takePage(const Outcome<QImage>& page);
    void print();

    Desk& desk_;
    Exports& exports_;
    std::vector<ReportSource> reports_;
    QComboBox* versions_ = new QComboBox;
    QLabel* progress_;
    QVBoxLayout* pages_ = new QVBoxLayout;
};

/// Asks for the letterhead, the logo and the paper.
void askForStationery(Desk& desk, QWidget* parent);

} // namespace arcuate
