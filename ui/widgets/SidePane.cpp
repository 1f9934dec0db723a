#include "widgets/SidePane.h"

#include "widgets/DisplayControls.h"
#include "widgets/FactsTable.h"
#include "widgets/ScoreCard.h"
#include "widgets/Theme.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace arcuate {
namespace {

QWidget* makeScores(const CasePresenter& presenter, const std::vector<Place>& places) {
    auto* cards = new QHBoxLayout;
    cards->setSpacing(14);
    for (const Place place : places) {
        cards->addWidget(new ScoreCard(presenter, place), 1);
    }
    auto* scores = new QWidget;
    auto* layout = new QVBoxLayout(scores);
    layout->setContentsMargins({});
    layout->addLayout(cards);
    layout->addWidget(new FactsTable(presenter, places));
    return scores;
}

} // namespace

SidePane::SidePane(CasePresenter& presenter, const Actions& actions)
    : presenter_(presenter), pair_(makeScores(presenter, {Place::RightPhotograph, Place::LeftPhotograph})),
      lone_(makeScores(presenter, {Place::FullWidth})), prevalence_(buttonFor<QToolButton>(actions.setPrevalence, {})),
      failure_(makeLabel(Text::Caution, {}, "analysisFailure")), meaning_(makeLabel(Text::Note)) {
    setObjectName("sidePane");
    setFrameShape(QFrame::StyledPanel);
    setFixedWidth(312);
    prevalence_->setObjectName("prevalence");
    auto* card = buttonFor<QToolButton>(actions.modelCard, tr("Model card"));
    auto* settings = new QHBoxLayout;
    for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{prevalence_, card}) {
        button->setProperty("link", true);
        settings->addWidget(button);
    }
    settings->insertStretch(1);

    auto* scores = new QWidget;
    auto* column = new QVBoxLayout(scores);
    column->setContentsMargins({});
    column->setSpacing(6);
    QLabel* heading = makeLabel(Text::Heading, tr("Glaucoma probability"));
    for (QWidget* part : std::initializer_list<QWidget*>{heading, pair_, lone_, failure_, meaning_}) {
        column->addWidget(part);
    }
    column->insertLayout(1, settings);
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
    lone_->setVisible(lone);
    pair_->setVisible(paired || !lone);

    const std::optional<Error>& error = presenter_.analysisError();
    failure_->setText(error ? Wording::describe(*error) : QString());
    failure_->setVisible(error.has_value());
    const std::span results = presenter_.visibleResults();
    const auto scored = std::ranges::find(results, Status::Scored, &Result::status);
    meaning_->setText(scored == results.end()
                          ? QString()
                          : ScoreWording::scoreMeaning(scored->prevalence) + u' ' + ScoreWording::outlineLegend() +
                                u' ' + tr("Model %1.").arg(QString::fromStdString(scored->model)));
    const std::optional<double> prevalence = presenter_.prevalence();
    prevalence_->setText(prevalence ? tr("Assumed prevalence %1").arg(ScoreWording::prevalence(*prevalence))
                                    : tr("Assumed prevalence"));
}

} // namespace arcuate
