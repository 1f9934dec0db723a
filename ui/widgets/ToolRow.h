#pragma once

#include "presenters/Session.h"
#include "widgets/Actions.h"

namespace arcuate {

/// Under the images: the drawing tools, undo and redo, the display's controls and the way to earlier visits.
class ToolRow : public QWidget {
    Q_OBJECT

public:
    ToolRow(Session& session, const Actions& actions);

private:
    static QString hintFor(Tool tool);
};

} // namespace arcuate
