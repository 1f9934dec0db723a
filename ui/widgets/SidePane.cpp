#include "widgets/SidePane.h"

#include "widgets/DisplayControls.h"
#include "widgets/FactsTable.h"
#include "widgets/ScoreCard.h"
#include "widgets/Theme.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

#include <QBoxLayout>
#include <QPushButton>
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
      lone_(makeScores(presenter, {Place::FullWidth})),
      reportsHeading_(makeLabel(Text::Label, tr("From the OCT reports"))),
      reports_(makeScores(presenter, {Place::RightReport, Place::LeftReport})),
      prevalence_(buttonFor<QToolButton>(actions.setPrevalence, {})),
      failure_(makeLabel(Text::Caution, {}, "analysisFailure")), meaning_(makeLabel(Text::Note)) {
    setObjectName("sidePane");
    prevalence_->setObjectName("prevalence");
    auto* card = buttonFor<QToolButton>(actions.modelCard, tr("Model card"));
    auto* settings = new QHBoxLayout;
    for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{prevalence_, card}) {
        button->setProperty("link", true);
        settings->addWidget(button);
    }
    settings->insertStretch(1);

    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    QLabel* heading = makeLabel(Text::Heading, tr("Glaucoma probability"));
    for (QWidget* part :
         std::initializer_list<QWidget*>{heading, pair_, lone_, reportsHeading_, reports_, failure_, meaning_}) {
        column->addWidget(part);
    }
    column->insertLayout(1, settings);
    layOutPane(
        *this, column,
        {new DisplayControls(presenter, actions), buttonFor<QPushButton>(actions.exportReport, tr("Export report…"))});
    connect(&presenter, &CasePresenter::changed, this, &SidePane::refresh);
}

void SidePane::refresh() {
    const Image* fullWidth = presenter_.imageAt(Place::FullWidth);
    const Result* unplaced = presenter_.resultAt(Place::FullWidth);
    const bool lone =
        fullWidth != nullptr && (fullWidth->kind == ImageKind::Fundus || (unplaced != nullptr && unplaced->sheet));
    const bool paired = presenter_.at(Place::RightPhotograph).index || presenter_.at(Place::LeftPhotograph).index;
    const bool reports = presenter_.at(Place::RightReport).index || presenter_.at(Place::LeftReport).index;
    lone_->setVisible(lone);
    pair_->setVisible(paired || (!lone && !reports));
    reportsHeading_->setVisible(reports);
    reports_->setVisible(reports);

    const std::optional<Error>& error = presenter_.analysisError();
    failure_->setText(error ? Wording::describe(*error) : QString());
    failure_->setVisible(error.has_value());
    const std::span results = presenter_.visibleResults();
    QStringList meaning;
    if (const auto scored = std::ranges::find(results, Status::Scored, &Result::status); scored != results.end()) {
        meaning << ScoreWording::scoreMeaning(presenter_.prevalence().value_or(scored->prevalence));
    }
    if (const auto outlined =
            std::ranges::find_if(results, [](const Result& result) { return result.disc.has_value(); });
        outlined != results.end()) {
        meaning << ScoreWording::outlineLegend() << tr("Model %1.").arg(QString::fromStdString(outlined->model));
    }
    meaning_->setText(meaning.join(u' '));
    const std::optional<double> prevalence = presenter_.prevalence();
    prevalence_->setText(prevalence ? tr("Assumed prevalence %1").arg(ScoreWording::prevalence(*prevalence))
                                    : tr("Assumed prevalence"));
}

} // namespace arcuate
