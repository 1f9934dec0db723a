#include "widgets/ScoresPage.h"

#include "widgets/Commands.h"
#include "widgets/FactsTable.h"
#include "widgets/ScoreCard.h"
#include "widgets/Theme.h"
#include "wording/ReadingWording.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

#include <QToolButton>

namespace arcuate {
namespace {

QWidget* makeScores(Session& session, const std::vector<Place>& places, QWidget* between = nullptr) {
    auto* cards = new QHBoxLayout;
    cards->setSpacing(14);
    for (const Place place : places) {
        cards->addWidget(new ScoreCard(session.current(), session.sketcher(), place), 1);
    }
    auto* layout = new QVBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->addLayout(cards);
    if (between != nullptr) {
        layout->addWidget(between);
    }
    layout->addWidget(new FactsTable(session, places));
    return layout->parentWidget();
}

/// Each reader's impression of an eye, under the share of them who voted for glaucoma.
QString votesOn(Eye eye, const ReadingPresenter& reading) {
    QStringList lines;
    Votes votes;
    const auto count = [&](const QString& name, const EyeReading& read) {
        lines << ScoresPage::tr("%1: %2").arg(name, ReadingWording::impression(read));
        if (const std::optional<double> vote = read.impression.and_then(voteOf)) {
            votes.push_back(*vote);
        }
    };
    count(ScoresPage::tr("You"), reading.reading().of(eye));
    for (const Signature* opinion : reading.opinions()) {
        count(ReadingWording::reader(opinion->readerName), opinion->reading.of(eye));
    }
    lines.prepend(ScoresPage::tr("Readers: %1 of %2 votes")
                      .arg(Wording::number(std::ranges::fold_left(votes, 0.0, std::plus())))
                      .arg(votes.size()));
    return lines.join(u'\n');
}

QWidget* makeOpinions(Session& session) {
    auto* row = new QHBoxLayout(new QFrame);
    QWidget* frame = row->parentWidget();
    frame->setObjectName("opinions");
    frame->setToolTip(ScoresPage::tr("Glaucoma counts as one vote, and a suspect as half."));
    row->setContentsMargins(6, 4, 6, 4);
    row->setSpacing(14);
    const ReadingPresenter& reading = session.reading();
    for (const Eye eye : bothEyes) {
        QLabel* label = makeLabel(Text::Body, {}, "opinion");
        label->setAlignment(Qt::AlignTop);
        label->setMinimumWidth(1);
        row->addWidget(label, 1);
        follow(
            label,
            [=, &reading] {
                label->setText(votesOn(eye, reading));
                frame->setHidden(reading.opinions().empty());
            },
            reading, session.current());
    }
    return frame;
}

} // namespace

ScoresPage::ScoresPage(Session& session, const Actions& actions)
    : presenter_(session.current()),
      veil_(makeLabel(Text::Body,
                      tr("Blind-first: scores, outlines, attention, gaze and other readers' opinions show once you "
                         "have entered an impression for each eye."),
                      "veil")),
      pair_(makeScores(session, {Place::RightPhotograph, Place::LeftPhotograph}, makeOpinions(session))),
      lone_(makeScores(session, {Place::FullWidth})),
      reportsHeading_(makeLabel(Text::Label, tr("From the OCT reports"))),
      reports_(makeScores(session, {Place::RightReport, Place::LeftReport}, makeOpinions(session))),
      prevalence_(linkFor(actions.setPrevalence, {})), failure_(makeLabel(Text::Caution, {}, "analysisFailure")),
      meaning_(makeLabel(Text::Note)) {
    auto* settings = new QHBoxLayout;
    settings->addWidget(prevalence_);
    settings->addStretch();
    settings->addWidget(linkFor(actions.modelCard, tr("Model card")));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 2, 0);
    column->setSpacing(6);
    column->addWidget(makeLabel(Text::Label, tr("The model's probability of glaucoma")));
    for (QWidget* part : QWidgetList{veil_, pair_, lone_, reportsHeading_, reports_, failure_}) {
        column->addWidget(part);
    }
    column->addLayout(settings);
    column->addWidget(meaning_);
    follow(this, [this] { refresh(); }, presenter_);
}

QString ScoresPage::meaning() const {
    const std::span results = presenter_.visibleResults();
    QStringList sentences;
    if (const auto scored = std::ranges::find(results, Status::Scored, &Result::status); scored != results.end()) {
        sentences << ScoreWording::scoreMeaning(presenter_.prevalence().value_or(scored->prevalence));
    }
    if (const auto outlined =
            std::ranges::find_if(results, [](const Result& result) { return result.disc.has_value(); });
        outlined != results.end()) {
        sentences << ScoreWording::attentionLegend() << tr("The disc is outlined in white, and the cup in blue.")
                  << tr("Model %1.").arg(QString::fromStdString(outlined->model));
    }
    return sentences.join(u' ');
}

void ScoresPage::refresh() {
    const Image* fullWidth = presenter_.imageAt(Place::FullWidth);
    const Result* unplaced = presenter_.resultAt(Place::FullWidth);
    const bool lone =
        fullWidth != nullptr && (fullWidth->kind == ImageKind::Fundus || (unplaced != nullptr && unplaced->sheet));
    const bool paired = presenter_.at(Place::RightPhotograph).index || presenter_.at(Place::LeftPhotograph).index;
    const bool reports = presenter_.at(Place::RightReport).index || presenter_.at(Place::LeftReport).index;
    veil_->setVisible(presenter_.isOpen() && presenter_.isVeiled());
    lone_->setVisible(lone);
    pair_->setVisible(paired || (!lone && !reports));
    reportsHeading_->setVisible(reports);
    reports_->setVisible(reports);
    showText(*failure_, presenter_.analysisError()
                            .transform([](const Error& error) { return Wording::describe(error); })
                            .value_or(QString()));
    meaning_->setText(meaning());
    const std::optional<double> prevalence = presenter_.prevalence();
    prevalence_->setText(prevalence ? tr("Assumed prevalence %1").arg(ScoreWording::prevalence(*prevalence))
                                    : tr("Assumed prevalence"));
}

} // namespace arcuate
