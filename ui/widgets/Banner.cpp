#include "widgets/Banner.h"

#include "widgets/Theme.h"
#include "wording/Wording.h"

#include <QBoxLayout>
#include <QToolButton>

namespace arcuate {

Banner::Banner(Session& session, const Actions& actions)
    : session_(session), name_(makeLabel(Text::Heading, {}, "patientName")),
      simulated_(makeLabel(Text::Label, Wording::simulated(), "simulatedBadge")),
      facts_(makeLabel(Text::Body, {}, "patientFacts")), caution_(makeLabel(Text::Caution, {}, "caution")) {
    simulated_->setWordWrap(false);
    // A long name wraps, and never widens the window.
    name_->setMinimumWidth(1);
    facts_->setMinimumWidth(1);
    auto* edit = buttonFor<QToolButton>(actions.editDetails, tr("Edit"));
    edit->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* top = new QHBoxLayout;
    top->setSpacing(6);
    top->addWidget(name_, 1);
    top->addWidget(simulated_, 0, Qt::AlignVCenter);
    top->addWidget(edit);
    top->addWidget(buttonFor<QToolButton>(actions.previousCase, {}));
    top->addWidget(buttonFor<QToolButton>(actions.nextCase, {}));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 0, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(facts_);
    layout->addWidget(caution_);
    connect(&session.current(), &CasePresenter::changed, this, &Banner::refresh);
    connect(&session.worklist(), &WorklistModel::modelReset, this, &Banner::refresh);
}

QStringList Banner::cautions() const {
    const Case& study = session_.current().study();
    const auto hasPhotograph = [&](Eye eye) {
        return std::ranges::any_of(
            study.images, [&](const Image& image) { return image.kind == ImageKind::Fundus && image.eye == eye; });
    };
    QStringList lines;
    if (session_.worklist().hasNamesake(study.visit().patient)) {
        lines << tr("This ID also appears with another name, birth date or issuer. Those cases are kept apart.");
    }
    if (study.isContradictory()) {
        lines << tr("These files disagree on sex or age. Check that they are of one patient.");
    }
    if (hasPhotograph(Eye::Conflict)) {
        lines << tr("A photograph is recorded as both right and left. Choose Edit to set its eye.");
    }
    if (hasPhotograph(Eye::Unknown)) {
        lines << tr("A photograph's eye is not recorded. Choose Edit to set it.");
    }
    for (const Place place : {Place::RightReport, Place::LeftReport}) {
        if (const Result* result = session_.current().resultAt(place);
            result != nullptr && result->contradicts(eyeAt(place))) {
            lines << tr("The report recorded as %1 shows the other eye's maps. Check the side.")
                         .arg(Wording::describe(eyeAt(place)));
        }
    }
    return lines;
}

void Banner::refresh() {
    const Case& study = session_.current().study();
    const bool open = session_.current().isOpen();
    name_->setText(open ? Wording::caseName(study) : QString());
    facts_->setText(open ? Wording::line(Wording::visitFacts(study.visit())) : QString());
    simulated_->setVisible(study.simulated());
    caution_->setText(open ? cautions().join(u' ') : QString());
    caution_->setVisible(!caution_->text().isEmpty());
}

} // namespace arcuate
