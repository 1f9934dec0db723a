#pragma once

#include "presenters/Session.h"
#include "widgets/Actions.h"

#include <QLabel>
#include <QListWidget>

namespace arcuate {

class TextTableView;

/// Beside the gaze view: the recordings, the model's score, and how far they agree.
class GazePane : public QFrame {
    Q_OBJECT

public:
    GazePane(Session& session, const Actions& actions);

private:
    QLayout* makeRecordings(const Actions& actions);
    QLayout* makeModel();
    void refresh();
    void refreshRecordings();

    GazePresenter& gaze_;
    QListWidget* recordings_ = new QListWidget;
    QWidget* useFoi_;
    QAbstractButton* research_;
    QLabel* researchNotice_;
    TextTableView* agreements_;
    TextTableView* panels_;
};

} // namespace arcuate
