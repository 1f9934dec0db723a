#include "widgets/TextTableView.h"

#include "widgets/Theme.h"

#include <QGridLayout>

namespace arcuate {

TextTableView::TextTableView(const char* objectName) {
    setObjectName(objectName);
}

void TextTableView::setTable(const TextTable& table) {
    delete layout();
    qDeleteAll(findChildren<QLabel*>());
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    const QList<QStringList> rows = QList<QStringList>{table.header} + table.rows;
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            const Text style = column == 0 ? Text::Note : Text::Body;
            QLabel* cell = makeLabel(row == 0 ? Text::Label : style, rows[row][column]);
            cell->setWordWrap(column == 0);
            cell->setMinimumWidth(column == 0 ? 1 : 0);
            cell->setAlignment((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
            grid->addWidget(cell, row, column);
            cell->show();
        }
    }
    if (!table.note.isEmpty()) {
        grid->addWidget(makeLabel(Text::Note, table.note, "tableNote"), grid->rowCount(), 0, 1, -1);
    }
    setVisible(!table.rows.isEmpty());
}

} // namespace arcuate
