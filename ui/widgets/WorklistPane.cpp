#include "widgets/WorklistPane.h"

#include "drawing/Typeface.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace arcuate {
namespace {

class CaseDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, 52};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, colours::selected);
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), colours::accent);
        }
        const QRect box = option.rect.adjusted(12, 8, -8, -8);
        const auto write = [&](int role, const QFont& font, QColor colour, Qt::AlignmentFlag side) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(box, side | Qt::TextSingleLine,
                              QFontMetrics(font).elidedText(index.data(role).toString(), Qt::ElideMiddle, box.width()));
        };
        write(Qt::DisplayRole, typeface(13, QFont::DemiBold), colours::text, Qt::AlignTop);
        write(WorklistModel::detailRole, typeface(12), colours::faint, Qt::AlignBottom);
        painter->restore();
    }
};

} // namespace

WorklistPane::WorklistPane(Session& session, const Actions& actions)
    : session_(session), empty_(makeLabel(Text::Note)) {
    setObjectName("worklistPane");
    setFrameShape(QFrame::StyledPanel);
    setFixedWidth(212);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search cases"));
    search->setAccessibleName(search->placeholderText());
    // Never by default, or it would swallow the single-letter keys.
    search->setFocusPolicy(Qt::ClickFocus);
    connect(search, &QLineEdit::textChanged, &session.worklist(), &WorklistModel::setSearch);
    connect(search, &QLineEdit::returnPressed, this, [this] {
        if (session_.worklist().rowCount() > 0) {
            session_.select(0);
        }
        list_->setFocus();
    });
    connect(actions.search, &QAction::triggered, search, [search] {
        search->setFocus();
        search->selectAll();
    });
    for (const QAction* opening : {actions.openFolder, actions.openFiles, actions.demo}) {
        connect(opening, &QAction::triggered, search, &QLineEdit::clear);
    }

    list_->setObjectName("worklist");
    list_->setAccessibleName(tr("Worklist"));
    list_->setModel(&session.worklist());
    list_->setItemDelegate(new CaseDelegate(list_));
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!following_ && !chosen.isEmpty()) {
                    session_.select(chosen.first().top());
                }
                followSession();
            });
    connect(&session.current(), &CasePresenter::changed, this, &WorklistPane::followSession);
    connect(&session.worklist(), &WorklistModel::modelReset, this, &WorklistPane::followSession);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(10, 10, 6, 4);
    top->setSpacing(4);
    top->addWidget(search, 1);
    top->addWidget(buttonFor<QToolButton>(actions.openFolder, {}));
    empty_->setMargin(12);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(empty_);
    layout->addWidget(list_, 1);
    followSession();
    list_->setFocus();
}

void WorklistPane::followSession() {
    if (following_) {
        return;
    }
    const QScopedValueRollback guard(following_, true);
    const WorklistModel& model = session_.worklist();
    list_->selectionModel()->setCurrentIndex(model.index(session_.currentRow()), QItemSelectionModel::ClearAndSelect);
    empty_->setText(model.hasCases() ? tr("No case matches.") : tr("Cases that you open are kept here."));
    empty_->setVisible(model.rowCount() == 0);
}

} // namespace arcuate
