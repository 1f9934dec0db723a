#include "widgets/ScoreCard.h"

#include "drawing/Typeface.h"
#include "widgets/PaintedBox.h"
#include "widgets/Theme.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

#include <QBoxLayout>

namespace arcuate {

ScoreCard::ScoreCard(const CasePresenter& presenter, const Sketcher& sketcher, Place place)
    : ScoreCard(presenter, [place] { return place; }, [&presenter, place] { return presenter.resultAt(place); }) {
    sketcher_ = &sketcher;
    connect(&presenter, &CasePresenter::changed, this, &ScoreCard::refresh);
    connect(&sketcher, &Sketcher::outlinesChanged, disc_, qOverload<>(&QWidget::update));
}

ScoreCard::ScoreCard(const GazePresenter& gaze)
    : ScoreCard(gaze.current(), [&gaze] { return gaze.place(); }, [&gaze] { return gaze.result(); }) {
    connect(&gaze, &GazePresenter::changed, this, &ScoreCard::refresh);
    eye_->hide();
}

ScoreCard::ScoreCard(const CasePresenter& presenter, std::function<Place()> place,
                     std::function<const Result*()> resultOf)
    : presenter_(presenter), place_(std::move(place)), result_(std::move(resultOf)),
      eye_(makeLabel(Text::Label, {}, "eye")), probability_(makeLabel(Text::Figure, {}, "probability")),
      standIn_(makeLabel(Text::Body, {}, "standIn")),
      votes_(new PaintedBox(54,
                            [this](QPainter& painter, const QRectF& box) {
                                if (const Result* result = result_()) {
                                    paintVotes(painter, box, *result,
                                               {.scale = colours().faint, .dots = colours().accent});
                                }
                            })),
      disc_(new PaintedBox(112,
                           [this](QPainter& painter, const QRectF& box) {
                               const Picture& picture = presenter_.at(place_()).picture;
                               const Result* result = result_();
                               const std::optional<Disc> model = result != nullptr ? result->disc : std::nullopt;
                               if (const auto disc = sketcher_ != nullptr ? sketcher_->discAt(place_()) : model;
                                   disc && !picture.isNull()) {
                                   const Display& display = presenter_.display();
                                   paintCloseUp(painter, box, picture, *disc, display.overlays.outlines,
                                                devicePixelRatioF(), display.adjustments);
                               }
                           })),
      standing_(makeLabel(Text::Note, {}, "standing")), warning_(makeLabel(Text::Caution, {}, "eyeWarning")),
      note_(makeLabel(Text::Note, {}, "note")) {
    votes_->setFont(typeface(11));
    disc_->setAccessibleName(tr("The disc, close up"));
    disc_->setMaximumWidth(160);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* part :
         std::initializer_list<QWidget*>{eye_, probability_, standing_, standIn_, votes_, disc_, warning_, note_}) {
        layout->addWidget(part);
    }
    layout->addStretch();
}

QString ScoreCard::standIn() const {
    if (presenter_.imageAt(place_()) == nullptr) {
        return place_() == Place::RightReport || place_() == Place::LeftReport ? tr("No report") : tr("No photograph");
    }
    if (!presenter_.showsOpinions()) {
        return tr("Hidden");
    }
    if (const Result* result = result_()) {
        return result->withheld == Withheld::ResearchOnly ? tr("For research only")
                                                          : Wording::describe(result->status());
    }
    return presenter_.isAnalysing() ? tr("Analysing…") : Wording::describe(Status::Unsupported);
}

void ScoreCard::refresh() {
    const Image* image = presenter_.imageAt(place_());
    const Result* result = result_();
    const std::optional<double> probability = result != nullptr ? result->probability() : std::nullopt;
    eye_->setText(Wording::describe(image != nullptr ? image->eye : eyeAt(place_())));
    probability_->setText(probability ? ScoreWording::percent(*probability) : QString());
    standing_->setText(result != nullptr && probability ? ScoreWording::standing(*result) : QString());
    warning_->setText(result != nullptr && image != nullptr ? ScoreWording::eyeWarning(*result, image->eye)
                                                            : QString());
    warning_->setVisible(!warning_->text().isEmpty());
    standIn_->setText(probability ? QString() : standIn());
    standIn_->setVisible(!probability);
    for (QWidget* part : std::initializer_list<QWidget*>{probability_, standing_, votes_}) {
        part->setVisible(probability.has_value());
    }
    update();
    disc_->setVisible(result != nullptr && result->disc);
    QStringList notes;
    if (result != nullptr) {
        notes << (result->withheld ? Wording::describe(*result->withheld) : ScoreWording::basis(*result));
    }
    if (presenter_.showsRetake(place_())) {
        notes << tr("A retake: the report uses another photograph.");
    }
    note_->setText(notes.join(u' '));
    votes_->setToolTip(result != nullptr ? ScoreWording::votes(*result) : QString());
    votes_->setAccessibleName(votes_->toolTip());
}

} // namespace arcuate
