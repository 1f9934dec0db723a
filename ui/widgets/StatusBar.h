#pragma once

#include "presenters/Session.h"
#include "widgets/Actions.h"

#include <QStatusBar>

namespace arcuate {

/// What is going on, the background's progress, the queue, the watched folder, the receiver, and that this is research
/// software.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Session& session, const Actions& actions);
};

/// Who is reading, with the blind-first switch.
QWidget* makeReaderBadge(Desk& desk, const Actions& actions);

} // namespace arcuate
