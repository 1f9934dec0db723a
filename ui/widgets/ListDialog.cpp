#include "widgets/ListDialog.h"

#include "widgets/Actions.h"
#include "widgets/Theme.h"

#include <QHeaderView>

namespace arcuate {

ListDialog::ListDialog(const QString& title, const QStringList& header, QSize size, QWidget* parent)
    : QDialog(parent), news_(makeLabel(Text::Body, {}, "news")) {
    setWindowTitle(title);
    resize(size);
    table_->setAccessibleName(title);
    table_->setHeaderLabels(header);
    table_->setRootIsDecorated(false);
    table_->setAlternatingRowColors(true);
    table_->setUniformRowHeights(true);
    // Or the rows would be measured without the theme's padding.
    table_->ensurePolished();
    layout_->setContentsMargins(14, 14, 14, 12);
    layout_->setSpacing(10);
    layout_->addWidget(table_, 1);
    layout_->addWidget(news_);
    layout_->addLayout(buttons_);
    news_->hide();
    table_->setFocus();
    buttons_->addStretch();
    buttons_->addWidget(makeButton(tr("Close"), this, [this] { reject(); }));
}

void ListDialog::setRows(const QList<QStringList>& rows) {
    const int chosen = chosenRow();
    table_->clear();
    for (const QStringList& row : rows) {
        table_->addTopLevelItem(new QTreeWidgetItem(row));
    }
    table_->header()->resizeSections(QHeaderView::ResizeToContents);
    table_->setCurrentItem(table_->topLevelItem(chosen));
}

int ListDialog::chosenRow() const {
    return table_->indexOfTopLevelItem(table_->selectedItems().value(0));
}

QPushButton* ListDialog::addButton(const QString& text, const std::function<void()>& work) {
    QPushButton* button = makeButton(text, this, work);
    buttons_->insertWidget(buttons_->count() - 1, button);
    return button;
}

void ListDialog::setNews(const QString& text, bool isProblem) {
    showText(*news_, text);
    setLook(*news_, "caution", isProblem);
}

} // namespace arcuate
