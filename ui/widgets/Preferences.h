#pragma once

#include "presenters/Session.h"
#include "widgets/Actions.h"

#include <QSettings>

// What belongs to the user and not to an archive, and lasts from one start to the next.
namespace arcuate {

/// The language and the theme. It comes before any widget is made.
void applyPreferences(const QSettings& settings);

/// The theme, the language, the overlays, and the worklist's order and filter by state.
void connectPreferences(Session& session, const Actions& actions, QSettings& settings, QWidget* window);

void rememberPrevalence(CasePresenter& current, QSettings& settings);

} // namespace arcuate
