#pragma once

#include "presenters/Session.h"
#include "widgets/Actions.h"

#include <QLabel>

namespace arcuate {

/// What the models, and the other readers, make of the case.
class ScoresPage : public QWidget {
    Q_OBJECT

public:
    ScoresPage(Session& session, const Actions& actions);

private:
    void refresh();
    [[nodiscard]] QString meaning() const;

    const CasePresenter& presenter_;
    QLabel* veil_;
    QWidget* pair_;
    QWidget* lone_;
    QLabel* reportsHeading_;
    QWidget* reports_;
    QAbstractButton* prevalence_;
    QLabel* failure_;
    QLabel* meaning_;
};

} // namespace arcuate
