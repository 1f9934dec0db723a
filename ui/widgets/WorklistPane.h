#pragma once

#include "presenters/Session.h"
#include "widgets/Actions.h"

#include <QLabel>
#include <QMenu>
#include <QTableView>

namespace arcuate {

/// The list of cases, with its search, filters and order. Its highlight is always on the chosen case, or nowhere.
class WorklistPane : public QFrame {
    Q_OBJECT

public:
    WorklistPane(Session& session, const Actions& actions);

    /// A score counts as seen once its row is painted.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeSearch(const Actions& actions);
    QWidget* makeFilter(const Actions& actions);
    template <typename Enum>
    void addChoices(QMenu& menu, const QString& heading, Enum WorklistQuery::* field, const QStringList& names);
    void makeList();
    void followSession();

    Session& session_;
    WorklistModel& model_;
    /// A table, since a list view measures every row whenever one changes.
    QTableView* list_ = new QTableView;
    QLabel* summary_;
    QLabel* empty_;
    /// What each group of the menu has chosen, unless that is its first entry.
    std::vector<std::function<QString()>> chosenNames_;
    CaseId scrolledTo_ = 0;
    bool following_ = false;
};

} // namespace arcuate
