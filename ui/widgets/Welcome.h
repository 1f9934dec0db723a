#pragma once

#include "presenters/Session.h"
#include "widgets/Actions.h"

namespace arcuate {

/// Fills the window while no case is open, and offers the ways to open one.
class Welcome : public QWidget {
    Q_OBJECT

public:
    Welcome(Session& session, const Actions& actions);
};

} // namespace arcuate
