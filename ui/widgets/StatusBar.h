#pragma once

#include "presenters/Session.h"
#include "widgets/Actions.h"

#include <QStatusBar>

namespace arcuate {

/// What is going on, the background's progress, the watched folder, and that this is research software.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Session& session);
};

/// Who is reading, with the blind-first switch.
QWidget* makeReaderBadge(Desk& desk, const Actions& actions);

} // namespace arcuate
