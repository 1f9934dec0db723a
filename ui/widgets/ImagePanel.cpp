#include "widgets/ImagePanel.h"

#include "widgets/SketchCanvas.h"
#include "widgets/Theme.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

#include <QBoxLayout>

namespace arcuate {

ImagePanel::ImagePanel(Session& session, Place place)
    : session_(session), presenter_(session.current()), place_(place), caption_(makeCaption("caption")),
      score_(makeLabel(Text::Body, {},
                       place == Place::RightPhotograph || place == Place::LeftPhotograph ? "ratio" : "reportScore")),
      frame_(makeLabel(Text::Note, {}, "frame")),
      canvas_(new SketchCanvas(presenter_, session.reading(), session.sketcher(), place)) {

    caption_->setFixedHeight(26);
    score_->setWordWrap(false);
    score_->setContentsMargins(0, 0, 10, 0);
    frame_->setWordWrap(false);
    use_->setObjectName("useRetake");
    use_->setText(tr("Use for this eye"));
    connect(use_, &QToolButton::clicked, this, [&session, place] { session.records().choosePhotograph(place); });
    gaze_->setText(tr("Gaze"));
    gaze_->setProperty("link", true);
    gaze_->setFocusPolicy(Qt::NoFocus);
    gaze_->setToolTip(tr("Gaze and attention on this image (G)"));
    connect(gaze_, &QToolButton::clicked, this, [&session, place] { session.gaze().open(place); });
    const auto makeStepper = [this](QToolButton* button, const char* iconName, const QString& name, int steps) {
        button->setIcon(icon(QLatin1StringView(iconName)));
        button->setToolTip(name);
        button->setAccessibleName(name);
        connect(button, &QToolButton::clicked, this, [this, steps] { presenter_.stepFrame(place_, steps); });
    };
    makeStepper(previous_, "previous", tr("Previous page or frame"), -1);
    makeStepper(next_, "next", tr("Next page or frame"), 1);

    slider_->setAccessibleName(tr("B-scan or frame"));
    slider_->setFocusPolicy(Qt::ClickFocus);
    connect(slider_, &QSlider::valueChanged, this, [this](int frame) { presenter_.showFrame(place_, frame); });

    auto* header = new QHBoxLayout;
    header->setContentsMargins(2, 0, 4, 0);
    header->addWidget(caption_, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{score_, use_, previous_, frame_, next_, gaze_}) {
        header->addWidget(control);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(canvas_, 1);
    layout->addWidget(slider_);
    connect(&presenter_, &CasePresenter::changed, this, &ImagePanel::refresh);
    connect(&session.reading(), &ReadingPresenter::changed, this, &ImagePanel::refresh);
}

QString ImagePanel::captionText() const {
    const Image* image = presenter_.imageAt(place_);
    if (image == nullptr) {
        return Wording::describe(eyeAt(place_));
    }
    QStringList facts;
    if (presenter_.showsRetake(place_)) {
        facts << tr("Retake");
    }
    if (presenter_.display().adjustments.redFree && image->kind != ImageKind::Report) {
        facts << tr("Digital red-free");
    }
    return Wording::caption(*image, facts);
}

QString ImagePanel::figureText() const {
    if (const std::optional<Disc> disc = session_.sketcher().discAt(place_)) {
        const bool own = session_.reading().reading().marksOn(*presenter_.imageAt(place_)).disc.has_value();
        return (own ? tr("C/D %1, confirmed") : tr("C/D %1, model")).arg(ScoreWording::ratio(*disc));
    }
    const Result* result = presenter_.resultAt(place_);
    const std::optional<double> probability = result != nullptr && result->sheet ? result->probability() : std::nullopt;
    return probability ? tr("Glaucoma %1").arg(ScoreWording::percent(*probability)) : QString();
}

void ImagePanel::refresh() {
    caption_->setText(captionText());
    canvas_->setAccessibleName(caption_->text());
    use_->setVisible(presenter_.showsRetake(place_));

    const Image* image = presenter_.imageAt(place_);
    showText(*score_, figureText());
    gaze_->setVisible(image != nullptr);
    gaze_->setAccessibleName(tr("Gaze on %1").arg(caption_->text()));
    const int frames = image != nullptr ? image->frames : 1;
    const int shown = presenter_.at(place_).frame + 1;
    frame_->setText(tr("%1 of %2").arg(shown).arg(frames));
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, frames - 1);
    slider_->setValue(presenter_.at(place_).wantedFrame);
    slider_->setVisible(frames > 1 && image->kind != ImageKind::Report);
    previous_->setEnabled(shown > 1);
    next_->setEnabled(shown < frames);
    for (QWidget* control : std::initializer_list<QWidget*>{previous_, frame_, next_}) {
        control->setVisible(frames > 1);
    }
}

} // namespace arcuate
