#include "widgets/Tables.h"

#include "widgets/Actions.h"
#include "widgets/Theme.h"
#include "wording/ReadingWording.h"
#include "wording/Wording.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace arcuate {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Tables)
};

void showTable(const QString& title, const QStringList& header, const QList<QStringList>& rows, QSize size,
               QWidget* parent) {
    auto* table = new QTreeWidget;
    table->setAccessibleName(title);
    table->setHeaderLabels(header);
    table->setRootIsDecorated(false);
    table->setAlternatingRowColors(true);
    table->setUniformRowHeights(true);
    for (const QStringList& row : rows) {
        table->addTopLevelItem(new QTreeWidgetItem(row));
    }
    table->header()->resizeSections(QHeaderView::ResizeToContents);

    auto* search = new QLineEdit;
    search->setPlaceholderText(Words::tr("Search"));
    search->setAccessibleName(search->placeholderText());
    QObject::connect(search, &QLineEdit::textChanged, table, [table, rows](const QString& text) {
        for (int row = 0; row < rows.size(); ++row) {
            table->topLevelItem(row)->setHidden(!rows[row].join(u' ').contains(text, Qt::CaseInsensitive));
        }
    });

    auto* dialog = new QDialog(parent);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(search);
    layout->addWidget(table);
    layout->addWidget(buttons);
    dialog->setWindowTitle(title);
    dialog->resize(size);
    openAndForget(dialog);
}

} // namespace

void showProblems(std::vector<ImportTally::Problem> problems, QWidget* parent) {
    // Failures first: they are the ones to act on.
    std::ranges::stable_partition(problems, [](const ImportTally::Problem& each) { return !each.error.isSkip(); });
    QList<QStringList> rows;
    for (const auto& [file, error] : problems) {
        const QFileInfo info(file);
        rows.append({info.fileName(), error.isSkip() ? Words::tr("Skipped") : Words::tr("Failed"),
                     Wording::describe(error), QDir::toNativeSeparators(info.absolutePath())});
    }
    showTable(Words::tr("Files not opened"),
              {Words::tr("File"), Words::tr("Outcome"), Words::tr("Reason"), Words::tr("Folder")}, rows, {1060, 400},
              parent);
}

void showLog(const QString& title, const std::vector<LogEntry>& entries, const WorklistModel& worklist,
             QWidget* parent) {
    QList<QStringList> rows;
    for (const LogEntry& entry : entries) {
        const CaseSummary* summary = worklist.find(entry.caseId);
        rows.append({ReadingWording::moment(entry.at), QString::fromStdString(entry.reader),
                     QString::fromStdString(entry.account), ReadingWording::describe(entry.deed),
                     ReadingWording::describe(entry.matter),
                     entry.caseId == 0 ? QString() : QString::number(entry.caseId),
                     summary == nullptr ? QString() : Wording::caseName(summary->patient, summary->fileName)});
    }
    showTable(title,
              {Words::tr("Time"), Words::tr("Reader"), Words::tr("Account"), Words::tr("Action"), Words::tr("Of"),
               Words::tr("Case"), Words::tr("Patient")},
              rows, {960, 560}, parent);
}

void showKeys(const QMenuBar& bar, QWidget* parent) {
    QList<QStringList> rows;
    for (const QAction* menu : bar.actions()) {
        for (const QAction* action : menu->menu()->actions()) {
            if (!action->isSeparator()) {
                rows.append({nameOf(*menu), nameOf(*action),
                             QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)});
            }
        }
    }
    showTable(Words::tr("Keys"), {Words::tr("Menu"), Words::tr("Action"), Words::tr("Key")}, rows, {680, 620}, parent);
}

} // namespace arcuate
