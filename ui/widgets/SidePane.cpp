#include "widgets/SidePane.h"

#include "widgets/Commands.h"
#include "widgets/FindingsPage.h"
#include "widgets/ImpressionBar.h"
#include "widgets/ReadingPages.h"
#include "widgets/ScoresPage.h"
#include "widgets/Theme.h"

#include <QStackedWidget>
#include <QToolButton>

namespace arcuate {

SidePane::SidePane(Session& session, const Actions& actions, QSettings& settings) {
    setObjectName("sidePane");
    ReadingPresenter& reading = session.reading();
    auto* pages = new QStackedWidget;
    for (QWidget* page : QWidgetList{new ScoresPage(session, actions), new FindingsPage(reading),
                                     makeValuesPage(session.desk(), reading), makePlanPage(reading)}) {
        auto* column = new QVBoxLayout;
        column->addWidget(page);
        pages->addWidget(makeScroller(column));
    }

    auto* tabs = new QHBoxLayout;
    tabs->setSpacing(2);
    const auto turnTo = [pages, &actions, &settings](int index) {
        pages->setCurrentIndex(index);
        settings.setValue("window/page", pages->currentIndex());
        for (const auto [each, action] : std::views::enumerate(actions.pages)) {
            action->setChecked(each == pages->currentIndex());
        }
    };
    for (const auto [index, action] : std::views::enumerate(actions.pages)) {
        QToolButton* tab = tabFor(action);
        tab->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        tabs->addWidget(tab);
        triggers(this)(action, [=, &session] {
            session.gaze().close();
            turnTo(static_cast<int>(index));
            const QList<QWidget*> fields = pages->currentWidget()->findChildren<QWidget*>();
            const auto first = std::ranges::find_if(fields, [](const QWidget* field) {
                return field->isVisible() && field->isEnabled() && field->focusPolicy() == Qt::StrongFocus;
            });
            (first != fields.end() && index > 0 ? *first : pages)->setFocus(Qt::TabFocusReason);
        });
    }
    turnTo(settings.value("window/page").toInt());
    // An addendum begins by saying why.
    connect(actions.addendum, &QAction::triggered, actions.pages.back(), &QAction::trigger, Qt::QueuedConnection);

    auto* body = new QVBoxLayout(new QWidget);
    body->setContentsMargins({});
    body->setSpacing(8);
    body->addLayout(tabs);
    body->addWidget(pages, 1);
    layOutPane(*this, body->parentWidget(), {new ImpressionBar(reading, actions)});
}

} // namespace arcuate
