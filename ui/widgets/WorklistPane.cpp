#include "widgets/WorklistPane.h"

#include "drawing/Typeface.h"
#include "widgets/Commands.h"
#include "widgets/Theme.h"
#include "wording/Wording.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace arcuate {
namespace {

QColor colourOf(CaseState state) {
    if (state == CaseState::Conflict || state == CaseState::Changed) {
        return colours().caution;
    }
    return state == CaseState::New || state == CaseState::Draft ? colours().accent : colours().faint;
}

class CaseDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, colours().selected);
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), colours().accent);
        }
        const QRect box = option.rect.adjusted(12, 8, -8, -8);
        const auto write = [&](const QString& text, const QFont& font, QColor colour, Qt::Alignment side, int taken) {
            const QString fitted = QFontMetrics(font).elidedText(text, Qt::ElideMiddle, box.width() - taken);
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(box, static_cast<int>(side) | Qt::TextSingleLine, fitted);
            return text.isEmpty() ? 0 : QFontMetrics(font).horizontalAdvance(fitted) + 6;
        };
        const auto state = index.data(WorklistModel::stateRole).value<CaseState>();
        const int stateWidth =
            write(index.data(WorklistModel::standingRole).toString(), typeface(12),
                  index.data(WorklistModel::stuckRole).toBool() ? colours().caution : colourOf(state),
                  Qt::AlignTop | Qt::AlignRight, 0);
        const int scoreWidth = write(index.data(WorklistModel::scoreRole).toString(), typeface(12, QFont::DemiBold),
                                     colours().text, Qt::AlignBottom | Qt::AlignRight, 0);
        write(index.data().toString(), typeface(13, QFont::DemiBold), colours().text, Qt::AlignTop, stateWidth);
        write(index.data(WorklistModel::detailRole).toString(), typeface(12), colours().faint, Qt::AlignBottom,
              scoreWidth);
        painter->restore();
    }
};

} // namespace

WorklistPane::WorklistPane(Session& session, const Actions& actions)
    : session_(session), model_(session.worklist()), summary_(makeLabel(Text::Note, {}, "worklistSummary")),
      empty_(makeLabel(Text::Note)) {
    setObjectName("worklistPane");
    setFrameShape(QFrame::StyledPanel);
    setMinimumWidth(200);
    makeList();

    auto* top = new QHBoxLayout;
    top->setContentsMargins(10, 10, 6, 0);
    top->setSpacing(2);
    top->addWidget(makeSearch(actions), 1);
    for (QWidget* button : QWidgetList{makeFilter(actions), buttonFor<QToolButton>(actions.openFolder, {})}) {
        button->setFocusPolicy(Qt::NoFocus);
        top->addWidget(button);
    }
    summary_->setContentsMargins(12, 0, 8, 0);
    empty_->setMargin(12);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(summary_);
    layout->addWidget(empty_);
    layout->addWidget(list_, 1);
    follow(this, [this] { followSession(); }, session, model_);
}

QWidget* WorklistPane::makeSearch(const Actions& actions) {
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search cases"));
    search->setAccessibleName(search->placeholderText());
    // Never by default, or it would swallow the single-letter keys.
    search->setFocusPolicy(Qt::ClickFocus);
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        WorklistQuery query = model_.query();
        query.search = text;
        model_.setQuery(query);
    });
    connect(search, &QLineEdit::returnPressed, this, [this] {
        if (model_.rowCount() > 0) {
            session_.select(0);
        }
        list_->setFocus();
    });
    connect(actions.search, &QAction::triggered, search, [search, shown = actions.showWorklist] {
        shown->setChecked(true);
        search->setFocus();
        search->selectAll();
    });
    for (const QAction* opening : {actions.openFolder, actions.openFiles, actions.demo}) {
        connect(opening, &QAction::triggered, search, &QLineEdit::clear);
    }
    return search;
}

template <typename Enum>
void WorklistPane::addChoices(QMenu& menu, const QString& heading, Enum WorklistQuery::* field,
                              const QStringList& names) {
    menu.addSection(heading);
    for (int index = 0; index < names.size(); ++index) {
        QAction* action = menu.addAction(names[index], this, [this, field, index] {
            WorklistQuery query = model_.query();
            query.*field = static_cast<Enum>(index);
            model_.setQuery(query);
        });
        action->setCheckable(true);
        connect(&menu, &QMenu::aboutToShow, action, [this, action, field, index] {
            action->setChecked(model_.query().*field == static_cast<Enum>(index));
        });
    }
    chosenNames_.emplace_back([this, field, names] {
        return model_.query().*field == Enum() ? QString() : names[std::to_underlying(model_.query().*field)];
    });
}

QWidget* WorklistPane::makeFilter(const Actions& actions) {
    auto* menu = new QMenu(this);
    menu->setObjectName("filters");
    addChoices(*menu, tr("State"), &WorklistQuery::states,
               {tr("All"), tr("To read"), tr("Drafts"), tr("Signed"), tr("Need attention")});
    addChoices(*menu, tr("Examined"), &WorklistQuery::period,
               {tr("Any date"), tr("Today"), tr("Last 7 days"), tr("Last 30 days"), tr("Last 12 months")});
    addChoices(*menu, tr("Score"), &WorklistQuery::scores,
               {tr("Any score"), tr("Above the threshold"), tr("Below the threshold"), tr("No score")});
    addChoices(*menu, tr("Order"), &WorklistQuery::order,
               {tr("By arrival"), tr("Newest first"), tr("Oldest first"), tr("By state"), tr("Highest score first")});
    auto* button = buttonFor<QToolButton>(actions.filter, {});
    connect(actions.filter, &QAction::triggered, menu, [menu, button, shown = actions.showWorklist] {
        shown->setChecked(true);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

void WorklistPane::makeList() {
    list_->setObjectName("worklist");
    list_->setAccessibleName(tr("Worklist"));
    list_->setModel(&model_);
    list_->setItemDelegate(new CaseDelegate(list_));
    list_->setShowGrid(false);
    list_->setTabKeyNavigation(false);
    list_->setSelectionMode(QAbstractItemView::SingleSelection);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->horizontalHeader()->hide();
    list_->horizontalHeader()->setStretchLastSection(true);
    list_->verticalHeader()->hide();
    list_->verticalHeader()->setDefaultSectionSize(52);
    list_->viewport()->installEventFilter(this);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!following_ && !chosen.isEmpty()) {
                    session_.select(chosen.first().top());
                }
                followSession();
            });
}

bool WorklistPane::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Paint && model_.query().usesScores()) {
        const int last = list_->rowAt(list_->viewport()->height() - 1);
        session_.noteRowsShown(list_->rowAt(0), last < 0 ? model_.rowCount() - 1 : last);
    }
    return QFrame::eventFilter(watched, event);
}

void WorklistPane::followSession() {
    if (following_) {
        return;
    }
    const QScopedValueRollback guard(following_, true);
    const QModelIndex chosen = model_.index(session_.currentRow());
    list_->setAutoScroll(false);
    list_->selectionModel()->setCurrentIndex(chosen, QItemSelectionModel::ClearAndSelect);
    if (chosen.isValid() && std::exchange(scrolledTo_, session_.chosen()) != session_.chosen()) {
        list_->scrollTo(chosen);
    }
    list_->viewport()->update();

    QStringList facts{model_.rowCount() == std::ssize(model_.all())
                          ? tr("Cases: %L1").arg(model_.rowCount())
                          : tr("%L1 of %L2").arg(model_.rowCount()).arg(model_.all().size())};
    std::ranges::transform(chosenNames_, std::back_inserter(facts), [](const auto& name) { return name(); });
    facts.removeAll(QString());
    showText(*summary_, model_.hasCases() ? Wording::line(facts) : QString());
    const QString why = model_.hasCases() ? tr("No case matches.") : tr("Cases that you open are kept here.");
    showText(*empty_, model_.rowCount() == 0 && session_.hasLoaded() ? why : QString());
}

} // namespace arcuate
