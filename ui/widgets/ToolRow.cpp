#include "widgets/ToolRow.h"

#include "widgets/Commands.h"
#include "widgets/DisplayControls.h"
#include "widgets/Theme.h"

#include <QMenu>
#include <QToolButton>
#include <QWidgetAction>

namespace arcuate {

ToolRow::ToolRow(Session& session, const Actions& actions) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    const auto addButton = [row](QAction* action) {
        QToolButton* button = tabFor(action);
        button->setIconSize({18, 18});
        row->addWidget(button);
    };
    std::ranges::for_each(actions.tools, addButton);
    row->addSpacing(8);
    addButton(actions.undo);
    addButton(actions.redo);

    QLabel* hint = makeLabel(Text::Note, {}, "toolHint");
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    hint->setMinimumHeight(34);
    row->addSpacing(8);
    row->addWidget(hint, 1);
    follow(
        this, [hint, &sketcher = session.sketcher()] { hint->setText(hintFor(sketcher.tool())); }, session.sketcher());

    auto* controls = new QWidgetAction(this);
    controls->setDefaultWidget(new DisplayControls(session.current(), actions));
    auto* display = new QToolButton;
    display->setText(tr("Display"));
    display->setAccessibleName(display->text());
    display->setProperty("link", true);
    auto* menu = new QMenu(display);
    menu->addAction(controls);
    connect(display, &QToolButton::clicked, menu, [menu, display] {
        menu->popup(
            display->mapToGlobal(QPoint(display->width() - menu->sizeHint().width(), -menu->sizeHint().height())));
    });
    QToolButton* visits = linkFor(actions.followUp, {});
    row->addWidget(display);
    row->addSpacing(14);
    row->addWidget(visits);
    follow(
        this,
        [visits, &file = session.reading().file()] {
            visits->setText(file.otherVisits.empty() ? tr("Follow-up")
                                                     : tr("Follow-up (%1 visits)").arg(file.otherVisits.size() + 1));
        },
        session.reading());
}

QString ToolRow::hintFor(Tool tool) {
    switch (tool) {
    case Tool::Hand: return {};
    case Tool::Text: return tr("Click where the text is to stand. Esc ends it.");
    case Tool::Outlines:
        return tr("Drag a line to reshape it, or the inside to move it. With none, drag out the disc, then the cup.");
    default: return tr("Drag to draw; the right button pans. Esc ends it.");
    }
}

} // namespace arcuate
