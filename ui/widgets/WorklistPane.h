#pragma once

#include "presenters/Session.h"
#include "widgets/Actions.h"

#include <QLabel>
#include <QListView>

namespace arcuate {

/// The searchable list of cases. Its highlight is always on the open case, or nowhere.
class WorklistPane : public QFrame {
    Q_OBJECT

public:
    WorklistPane(Session& session, const Actions& actions);

private:
    void followSession();

    Session& session_;
    QListView* list_ = new QListView;
    QLabel* empty_;
    bool following_ = false;
};

} // namespace arcuate
