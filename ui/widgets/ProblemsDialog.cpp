#include "widgets/ProblemsDialog.h"

#include "wording/Wording.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QTreeWidget>

namespace arcuate {

ProblemsDialog::ProblemsDialog(std::vector<ImportTally::Problem> problems, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Files not opened"));
    resize(1060, 380);
    auto* table = new QTreeWidget;
    table->setHeaderLabels({tr("File"), tr("Outcome"), tr("Reason"), tr("Folder")});
    table->setRootIsDecorated(false);
    table->setAlternatingRowColors(true);
    table->setUniformRowHeights(true);
    // Failures first: they are the ones to act on.
    std::ranges::stable_partition(problems, [](const ImportTally::Problem& each) { return !each.error.isSkip(); });
    for (const auto& [file, error] : problems) {
        const QFileInfo info(file);
        table->addTopLevelItem(
            new QTreeWidgetItem({info.fileName(), error.isSkip() ? tr("Skipped") : tr("Failed"),
                                 Wording::describe(error), QDir::toNativeSeparators(info.absolutePath())}));
    }
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(table);
    layout->addWidget(buttons);
}

} // namespace arcuate
