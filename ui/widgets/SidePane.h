#pragma once

#include "presenters/CasePresenter.h"
#include "widgets/Actions.h"

#include <QLabel>

namespace arcuate {

/// Beside the images: the scores, the display controls and the export button.
class SidePane : public QFrame {
    Q_OBJECT

public:
    SidePane(CasePresenter& presenter, const Actions& actions);

private:
    void refresh();

    CasePresenter& presenter_;
    QWidget* pair_;
    QWidget* lone_;
    QLabel* reportsHeading_;
    QWidget* reports_;
    QAbstractButton* prevalence_;
    QLabel* failure_;
    QLabel* meaning_;
};

} // namespace arcuate
