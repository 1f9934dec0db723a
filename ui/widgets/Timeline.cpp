#include "widgets/Timeline.h"

#include "widgets/Theme.h"
#include "wording/GazeWording.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace arcuate {
namespace {

/// A day, which keeps the slider's range within an int.
constexpr double longestReplayMs = 86'400'000;

} // namespace

Timeline::Timeline(QAction* replay) : replay_(replay), time_(makeLabel(Text::Note, {}, "replayTime")) {
    auto* button = buttonFor<QPushButton>(replay, tr("Replay"));
    button->setFixedWidth(84);
    slider_->setAccessibleName(tr("Time"));
    slider_->setSingleStep(100);
    slider_->setPageStep(1000);
    time_->setWordWrap(false);
    time_->setMinimumWidth(100);
    time_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(replay, &QAction::toggled, this, [this, button](bool on) {
        button->setText(on ? tr("Pause") : tr("Replay"));
        play(on);
    });
    connect(&clock_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        if (clock_.state() == QAbstractAnimation::Running) {
            slider_->setValue(value.toInt());
        }
    });
    connect(&clock_, &QVariantAnimation::finished, this, [this] { replay_->setChecked(false); });
    connect(slider_, &QSlider::actionTriggered, this, [this] { replay_->setChecked(false); });
    const auto showTime = [this] {
        time_->setText(
            tr("%1 of %2").arg(GazeWording::seconds(slider_->value()), GazeWording::seconds(slider_->maximum())));
        Q_EMIT moved();
    };
    connect(slider_, &QSlider::valueChanged, this, showTime);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(button);
    layout->addWidget(slider_, 1);
    layout->addWidget(time_);
    replay->setEnabled(false);
    hide();
}

void Timeline::setScanpath(const Scanpath& scanpath) {
    if (scanpath == scanpath_) {
        return;
    }
    scanpath_ = scanpath;
    replay_->setChecked(false);
    replay_->setEnabled(!scanpath.empty());
    setVisible(!scanpath.empty());
    const double lengthMs =
        scanpath.empty() ? 0 : scanpath.back().startMs + scanpath.back().durationMs - scanpath.front().startMs;
    slider_->setMaximum(qCeil(std::clamp(lengthMs, 0.0, longestReplayMs)));
    slider_->setValue(slider_->maximum());
}

double Timeline::timeMs() const {
    return slider_->value() == slider_->maximum() ? std::numeric_limits<double>::infinity()
                                                  : scanpath_.front().startMs + slider_->value();
}

void Timeline::play(bool on) {
    clock_.stop();
    if (on) {
        slider_->setValue(slider_->value() == slider_->maximum() ? 0 : slider_->value());
        clock_.setStartValue(slider_->value());
        clock_.setEndValue(slider_->maximum());
        clock_.setDuration(slider_->maximum() - slider_->value());
        clock_.start();
    }
}

} // namespace arcuate
