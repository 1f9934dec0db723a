#include "widgets/GazePane.h"

#include "widgets/ScoreCard.h"
#include "widgets/TextTableView.h"
#include "widgets/Theme.h"
#include "wording/GazeWording.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>
#include <QTextDocument>
#include <QToolButton>

#include <ranges>

namespace arcuate {
namespace {

constexpr int mostRowsInView = 5;

QString describe(const GazeGroup& group) {
    const Gaze& first = group.recordings.front();
    QStringList facts{group.borrowed ? GazePane::tr("Other report: %1").arg(group.name()) : group.name()};
    if (group.recordings.size() == 1) {
        facts << GazeWording::describe(first.expertise);
    }
    if (std::ranges::contains(group.recordings, GazeSource::Simulated, &Gaze::source)) {
        facts << GazePane::tr("simulated");
    } else if (std::ranges::contains(group.recordings, GazeSource::Pointer, &Gaze::source)) {
        facts << GazePane::tr("pointer");
    }
    return facts.join(QStringLiteral(" · "));
}

/// A tooltip is read as markup. Another patient's file name could name them, so borrowed gaze shows none.
QString detailOf(const GazeGroup& group) {
    QStringList lines{group.legend(), GazeWording::extent(pooled(group.recordings))};
    if (!group.borrowed && group.recordings.size() == 1) {
        lines << QString::fromStdString(group.recordings.front().origin);
    }
    return Qt::convertFromPlainText(lines.join(u'\n').trimmed(), Qt::WhiteSpaceNormal);
}

} // namespace

GazePane::GazePane(Session& session, const Actions& actions)
    : gaze_(session.gaze()), useFoi_(buttonFor<QCheckBox>(actions.useFoi, tr("FOI ViT"))),
      research_(buttonFor<QPushButton>(actions.research, {})),
      researchNotice_(makeLabel(Text::Caution, tr("Research view: not for patient care."), "researchNotice")),
      agreements_(new TextTableView("agreements")), panels_(new TextTableView("panels")) {
    setObjectName("gazePane");
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addLayout(makeRecordings(actions));
    column->addLayout(makeModel());
    column->addWidget(agreements_);
    column->addWidget(panels_);
    auto* save = buttonFor<QPushButton>(actions.exportReport, tr("Export gaze and attention…"));
    save->setProperty("primary", true);
    layOutPane(*this, makeScroller(column), {save});
    connect(&gaze_, &GazePresenter::changed, this, &GazePane::refresh);
}

QLayout* GazePane::makeRecordings(const Actions& actions) {
    recordings_->setObjectName("recordings");
    recordings_->setAccessibleName(tr("Recordings"));
    recordings_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // With the focus, it would select a first row that may be borrowed gaze.
    recordings_->setFocusPolicy(Qt::NoFocus);
    connect(recordings_, &QListWidget::clicked, this, [this](const QModelIndex& index) {
        gaze_.showGroup(index.row() == gaze_.shownGroup() && gaze_.review().shown.borrowed ? -1 : index.row());
    });
    auto* heading = new QHBoxLayout;
    heading->setSpacing(14);
    heading->addWidget(makeLabel(Text::Heading, tr("Gaze")), 1);
    for (const auto& [action, text] : {std::pair(actions.importGaze, tr("Import…")),
                                       {actions.recordPointer, tr("Record…")},
                                       {actions.removeGaze, tr("Remove…")}}) {
        heading->addWidget(linkFor(action, text));
    }
    auto* layout = new QVBoxLayout;
    layout->setSpacing(4);
    layout->addLayout(heading);
    layout->addWidget(recordings_);
    return layout;
}

QLayout* GazePane::makeModel() {
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(Text::Label, tr("Glaucoma probability")), 1);
    heading->addWidget(useFoi_);
    auto* layout = new QVBoxLayout;
    layout->setSpacing(4);
    layout->addLayout(heading);
    layout->addWidget(researchNotice_);
    layout->addWidget(new ScoreCard(gaze_));
    layout->addWidget(research_);
    return layout;
}

void GazePane::refreshRecordings() {
    const auto lines = gaze_.groups() | std::views::transform(describe) | std::ranges::to<QStringList>();
    while (recordings_->count() > lines.size()) {
        delete recordings_->takeItem(recordings_->count() - 1);
    }
    for (int row = 0; row < lines.size(); ++row) {
        QListWidgetItem* item = row < recordings_->count() ? recordings_->item(row) : new QListWidgetItem(recordings_);
        item->setText(lines[row]);
        item->setToolTip(detailOf(gaze_.groups()[row]));
    }
    recordings_->setCurrentRow(gaze_.shownGroup());
    recordings_->setVisible(!lines.isEmpty());
    recordings_->setFixedHeight(
        (std::min(recordings_->count(), mostRowsInView) * std::max(0, recordings_->sizeHintForRow(0))) + 4);
}

void GazePane::refresh() {
    refreshRecordings();
    useFoi_->setVisible(gaze_.offersFoi());
    research_->setVisible(gaze_.offersResearch());
    research_->setText(gaze_.inResearch() ? tr("Close the research view") : tr("Open the research view"));
    researchNotice_->setVisible(gaze_.offersResearch() && gaze_.inResearch());
    agreements_->setTable(gaze_.review().agreements());
    panels_->setTable(gaze_.review().panels());
}

} // namespace arcuate
