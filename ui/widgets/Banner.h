#pragma once

#include "presenters/Session.h"
#include "widgets/Actions.h"

#include <QLabel>

namespace arcuate {

/// Whose case is open, and anything about that which needs the reader.
class Banner : public QWidget {
    Q_OBJECT

public:
    Banner(Session& session, const Actions& actions);

private:
    void refresh();
    [[nodiscard]] QStringList cautions() const;

    Session& session_;
    QLabel* name_;
    QLabel* simulated_;
    QLabel* facts_;
    QLabel* caution_;
    QAbstractButton* resolve_;
};

} // namespace arcuate
