#pragma once

#include "presenters/Session.h"
#include "widgets/Actions.h"

// Each connects one group of actions to the session, asks their questions, and keeps them enabled where they apply.
namespace arcuate {

void connectFileCommands(Session& session, const Actions& actions, QWidget* window);
void connectPacsCommands(Session& session, const Actions& actions, QWidget* window);
void connectCaseCommands(Session& session, const Actions& actions, QWidget* window);
void connectReadingCommands(Session& session, const Actions& actions, QWidget* window);
void connectReaderCommands(Desk& desk, const Actions& actions, QWidget* window);
void connectModelCommands(Session& session, const Actions& actions, QWidget* window);

/// Calls `refresh` now, and whenever one of the presenters has changed.
template <typename... Presenters>
void follow(QObject* context, const std::function<void()>& refresh, Presenters&... presenters) {
    (QObject::connect(&presenters, &Presenters::changed, context, refresh), ...);
    refresh();
}

/// `on(action, work)` connects the two for as long as the context lasts.
inline auto triggers(QObject* context) {
    return [context](const QAction* action, const auto& work) {
        QObject::connect(action, &QAction::triggered, context, work);
    };
}

} // namespace arcuate
