#include "widgets/Tables.h"

#include "widgets/Actions.h"
#include "widgets/Theme.h"
#include "wording/ReadingWording.h"
#include "wording/Wording.h"

#include "widgets/ListDialog.h"
#include <QDir>
#include <QLineEdit>
#include <QRegularExpression>

namespace arcuate {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Tables)
};

void showTable(const QString& title, const QStringList& header, const QList<QStringList>& rows, QSize size,
               QWidget* parent) {
    auto* dialog = new ListDialog(title, header, size, parent);
    dialog->setRows(rows);
    auto* search = new QLineEdit;
    search->setPlaceholderText(Words::tr("Search"));
    search->setAccessibleName(search->placeholderText());
    QObject::connect(search, &QLineEdit::textChanged, dialog, [dialog, rows](const QString& text) {
        for (int row = 0; row < rows.size(); ++row) {
            dialog->table().topLevelItem(row)->setHidden(!rows[row].join(u' ').contains(text, Qt::CaseInsensitive));
        }
    });
    auto* above = new QHBoxLayout;
    above->addWidget(search);
    dialog->addAbove(above);
    search->setFocus();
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

void showHeader(const QString& title, const std::vector<dicom::Attribute>& attributes, QWidget* parent) {
    static const QRegularExpression wordStart(QStringLiteral("(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z])"));
    QList<QStringList> rows;
    for (const auto& [depth, tag, name, representation, value] : attributes) {
        rows.append({tag, QString(2 * qsizetype{depth}, u' ') + QString(name).replace(wordStart, QStringLiteral(" ")),
                     representation, value});
    }
    showTable(title, {Words::tr("Tag"), Words::tr("Attribute"), QStringLiteral("VR"), Words::tr("Value")}, rows,
              {960, 620}, parent);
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
