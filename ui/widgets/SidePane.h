#pragma once

#include "presenters/Session.h"
#include "widgets/Actions.h"

#include <QFrame>
#include <QSettings>

namespace arcuate {

/// Beside the images: the scores and the reading's pages, above the impressions and the signing.
class SidePane : public QFrame {
    Q_OBJECT

public:
    SidePane(Session& session, const Actions& actions, QSettings& settings);
};

} // namespace arcuate
