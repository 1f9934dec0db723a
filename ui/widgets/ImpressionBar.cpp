#include "widgets/ImpressionBar.h"

#include "widgets/Commands.h"
#include "widgets/Theme.h"
#include "wording/ReadingWording.h"
#include "wording/Wording.h"

#include <QMenu>
#include <QPushButton>

namespace arcuate {

ImpressionBar::ImpressionBar(ReadingPresenter& reading, const Actions& actions) : reading_(reading) {
    setObjectName("impressionBar");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 8, 0, 0);
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(4);
    for (int column = 0; column < 2; ++column) {
        grid->addWidget(makeLine(Text::Label, Wording::describe(bothEyes.at(column))), 0, column);
        grid->addWidget(makeChooser(bothEyes.at(column), actions), 1, column);
        grid->setColumnStretch(column, 1);
    }

    QLabel* state = makeLabel(Text::Note, {}, "readingState");
    auto* report = buttonFor<QPushButton>(actions.previewReport, tr("Report…"));
    auto* sign = buttonFor<QPushButton>(actions.sign, tr("Sign…"));
    auto* addendum = buttonFor<QPushButton>(actions.addendum, tr("Addendum"));
    grid->addWidget(state, 2, 0, 1, 2);
    grid->addWidget(report, 3, 0);
    grid->addWidget(sign, 3, 1);
    grid->addWidget(addendum, 3, 1);

    follow(
        this,
        [=, this] {
            const bool isSigned = reading_.signature() != nullptr;
            state->setText(standing());
            sign->setVisible(!isSigned);
            addendum->setVisible(isSigned);
            setLook(*sign, "primary", reading_.isOpen() && reading_.obstacle().isEmpty());
        },
        reading);
}

QString ImpressionBar::standing() const {
    if (const Signature* signature = reading_.signature()) {
        return ReadingWording::signing(*signature);
    }
    if (!reading_.file().draft.begun) {
        return tr("Not read yet. Q and W mark an eye as normal.");
    }
    const QString kind = reading_.isAddendum() ? tr("Addendum, not signed") : tr("Draft");
    if (reading_.file().ownBlindReading() != nullptr) {
        return Wording::line({kind, tr("Blind reading kept")});
    }
    return Wording::line({kind, reading_.file().modelSeen ? tr("Model seen") : tr("Model not seen")});
}

/// A menu, since a list that is stepped through would enter impressions on the way, and so lift the blind.
QWidget* ImpressionBar::makeChooser(Eye eye, const Actions& actions) {
    auto* menu = new QMenu(this);
    const auto offer = [&](QMenu& place, const QString& text, std::optional<Impression> impression,
                           std::optional<Choice> why = {}) {
        place.addAction(text, this, [=, this] {
            reading_.judge(eye, [&](EyeReading& read) {
                read.setImpression(impression);
                if (why) {
                    read.answers[Question::WhyUngradable] = *why;
                }
            });
        });
    };
    const auto numbered = [](const QMenu& place, const QString& text) {
        return QStringLiteral("&%1  %2").arg(place.actions().size() + 1).arg(text);
    };
    for (const Impression impression : allOf<Impression>() | std::views::take(4)) {
        offer(*menu, numbered(*menu, ReadingWording::describe(impression)), impression);
    }
    QMenu* reasons = menu->addMenu(numbered(*menu, ReadingWording::describe(Impression::CannotGrade)));
    for (const Choice why : choicesFor(Question::WhyUngradable)) {
        offer(*reasons, numbered(*reasons, ReadingWording::describe(why)), Impression::CannotGrade, why);
    }
    offer(*menu, QStringLiteral("&0  ") + ReadingWording::impression({}), std::nullopt);

    QAction* action = actions.impression.at(eye == Eye::Right ? 0 : 1);
    auto* button = buttonFor<QPushButton>(action, {});
    button->setObjectName("impression");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(action, &QAction::triggered, menu,
            [menu, button] { menu->popup(button->mapToGlobal(QPoint(0, -menu->sizeHint().height()))); });
    follow(
        button,
        [=, this] {
            const EyeReading& read = reading_.reading().of(eye);
            action->setEnabled(reading_.isEditable());
            button->setText(read.impression ? ReadingWording::describe(*read.impression) : tr("Impression…"));
            button->setAccessibleDescription(ReadingWording::impression(read));
            setLook(*button, "entered", read.impression.has_value());
        },
        reading_);
    return button;
}

} // namespace arcuate
