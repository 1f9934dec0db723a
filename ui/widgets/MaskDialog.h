#pragma once

#include "presenters/ContactSheet.h"

#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace arcuate {

/// One page to draw black boxes on, beside all that they would cover. Accepted once every sheet has had its verdict.
class MaskDialog : public QDialog {
    Q_OBJECT

public:
    MaskDialog(Desk& desk, const std::vector<CaseId>& ids, bool again, QWidget* parent);

private:
    void showSheet();
    void showMask();

    ContactSheet sheet_;
    QLabel* progress_;
    QListWidget* pages_ = new QListWidget;
    QWidget* canvas_;
    QPushButton* undo_ = nullptr;
    std::vector<QPushButton*> verdicts_;
};

} // namespace arcuate
