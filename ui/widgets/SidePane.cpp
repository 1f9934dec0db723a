#include "widgets/SidePane.h"

#include "widgets/DisplayControls.h"
#include "widgets/ScoreCard.h"
#include "widgets/Theme.h"
#include "wording/Wording.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace arcuate {

SidePane::SidePane(CasePresenter& presenter, const Actions& actions)
    : presenter_(presenter), loneCard_(new ScoreCard(presenter, Place::FullWidth)),
      failure_(makeLabel(Text::Caution, {}, "analysisFailure")), meaning_(makeLabel(Text::Note)) {
    setObjectName("sidePane");
    setFrameShape(QFrame::StyledPanel);
    setFixedWidth(312);
    auto* eyes = new QHBoxLayout(pair_);
    eyes->setContentsMargins({});
    eyes->setSpacing(14);
    eyes->addWidget(new ScoreCard(presenter, Place::RightPhotograph), 1);
    eyes->addWidget(new ScoreCard(presenter, Place::LeftPhotograph), 1);

    auto* scores = new QWidget;
    auto* column = new QVBoxLayout(scores);
    column->setContentsMargins({});
    column->setSpacing(8);
    QLabel* heading = makeLabel(Text::Heading, tr("Glaucoma probability"));
    for (QWidget* part : std::initializer_list<QWidget*>{heading, pair_, loneCard_, failure_, meaning_}) {
        column->addWidget(part);
    }
    column->addStretch(1);
    auto* scroller = new QScrollArea;
    scroller->setWidget(scores);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::NoFocus);

    auto* exportButton = buttonFor<QPushButton>(actions.exportReport, tr("Export report…"));
    exportButton->setProperty("primary", true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->setSpacing(12);
    layout->addWidget(scroller, 1);
    layout->addWidget(new DisplayControls(presenter, actions));
    layout->addWidget(exportButton);
    connect(&presenter, &CasePresenter::changed, this, &SidePane::refresh);
}

void SidePane::refresh() {
    const Image* fullWidth = presenter_.imageAt(Place::FullWidth);
    const bool lone = fullWidth != nullptr && fullWidth->kind == ImageKind::Fundus;
    const bool paired = presenter_.at(Place::RightPhotograph).index || presenter_.at(Place::LeftPhotograph).index;
    loneCard_->setVisible(lone);
    pair_->setVisible(paired || !lone);

    const std::optional<Error>& error = presenter_.analysisError();
    failure_->setText(error ? Wording::describe(*error) : QString());
    failure_->setVisible(error.has_value());
    const std::span results = presenter_.visibleResults();
    const auto scored = std::ranges::find(results, Status::Scored, &Result::status);
    meaning_->setText(scored == results.end() ? QString()
                                              : Wording::scoreMeaning(scored->prevalence) + u' ' +
                                                    tr("Model %1.").arg(QString::fromStdString(scored->model)));
}

} // namespace arcuate
