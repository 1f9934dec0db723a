#include "widgets/DisplayControls.h"

#include "widgets/PaintedBox.h"
#include "widgets/Theme.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSlider>

namespace arcuate {

DisplayControls::DisplayControls(CasePresenter& presenter, const Actions& actions) : presenter_(presenter) {
    bindSwitch(actions.attention, [](Display& display) -> bool& { return display.overlays.attention; });
    bindSwitch(actions.outlines, [](Display& display) -> bool& { return display.overlays.outlines; });
    bindSwitch(actions.modelOutput, &Display::modelOutput);
    bindSwitch(actions.gazeOverlay, &Display::gaze);
    bindSwitch(actions.annotations, &Display::annotations);
    bindSwitch(actions.link, &Display::linked);
    bindSwitch(actions.redFree, [](Display& display) -> bool& { return display.adjustments.redFree; });
    connect(actions.resetAdjustments, &QAction::triggered, this, [this] {
        Display display = presenter_.display();
        display.adjustments = {.redFree = display.adjustments.redFree};
        presenter_.setDisplay(display);
    });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 12, 14, 12);
    setMinimumWidth(320);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(6);
    grid->setColumnStretch(1, 1);
    grid->addWidget(buttonFor<QCheckBox>(actions.attention, tr("Attention")), 0, 0);
    grid->addWidget(makeSlider(tr("Opacity"), 0, actions.opacity,
                               [](Display& display) -> double& { return display.overlays.opacity; }),
                    0, 1);
    grid->addWidget(new PaintedBox(5, [](QPainter& painter,
                                         const QRectF& box) { paintHeatScale(painter, box, HeatColours::Attention); }),
                    1, 0, 1, 2);
    grid->addWidget(buttonFor<QCheckBox>(actions.modelOutput, tr("Model output")), 2, 0);
    grid->addWidget(buttonFor<QCheckBox>(actions.annotations, tr("Annotations")), 2, 1);

    auto* switches = new QHBoxLayout;
    switches->addWidget(buttonFor<QCheckBox>(actions.gazeOverlay, tr("Gaze")));
    switches->addWidget(buttonFor<QCheckBox>(actions.outlines, tr("Outlines")));
    switches->addWidget(buttonFor<QCheckBox>(actions.redFree, tr("Red-free")));
    grid->addLayout(switches, 4, 0, 1, 2);
    grid->addWidget(makeLabel(Text::Body, tr("Brightness")), 5, 0);
    grid->addWidget(makeSlider(tr("Brightness"), -100, actions.brightness,
                               [](Display& display) -> double& { return display.adjustments.brightness; }),
                    5, 1);
    grid->addWidget(makeLabel(Text::Body, tr("Contrast")), 6, 0);
    grid->addWidget(makeSlider(tr("Contrast"), -100, actions.contrast,
                               [](Display& display) -> double& { return display.adjustments.contrast; }),
                    6, 1);
}

template <typename Value>
void DisplayControls::set(const Field<Value>& field, Value value) {
    Display display = presenter_.display();
    if (std::exchange(field(display), value) != value) {
        presenter_.setDisplay(display);
    }
}

void DisplayControls::bindSwitch(QAction* action, const Field<bool>& field) {
    Display display = presenter_.display();
    action->setChecked(field(display));
    connect(action, &QAction::toggled, this, [this, field](bool on) { set(field, on); });
}

QWidget* DisplayControls::makeSlider(const QString& name, int least, const Actions::Steps& steps,
                                     const Field<double>& field) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(name);
    slider->setToolTip(name);
    slider->setRange(least, 100);
    const auto follow = [this, slider, field] {
        Display display = presenter_.display();
        slider->setValue(qRound(field(display) * 100));
    };
    follow();
    connect(&presenter_, &CasePresenter::changed, slider, follow);
    connect(slider, &QSlider::valueChanged, this, [this, field](int value) { set(field, value / 100.0); });
    connect(steps.less, &QAction::triggered, slider, [slider] { slider->triggerAction(QSlider::SliderPageStepSub); });
    connect(steps.more, &QAction::triggered, slider, [slider] { slider->triggerAction(QSlider::SliderPageStepAdd); });
    return slider;
}

} // namespace arcuate
