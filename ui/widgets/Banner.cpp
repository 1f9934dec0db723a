#include "widgets/Banner.h"

#include "widgets/Commands.h"
#include "widgets/Theme.h"
#include "wording/Wording.h"

#include <QBoxLayout>
#include <QToolButton>

namespace arcuate {

Banner::Banner(Session& session, const Actions& actions)
    : session_(session), name_(makeLabel(Text::Heading, {}, "patientName")),
      simulated_(makeLabel(Text::Label, Wording::simulated(), "simulatedBadge")),
      facts_(makeLabel(Text::Body, {}, "patientFacts")), caution_(makeLabel(Text::Caution, {}, "caution")),
      resolve_(linkFor(actions.resolveIdentity, tr("Resolve…"))) {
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
    auto* cautions = new QHBoxLayout;
    cautions->addWidget(caution_, 1);
    cautions->addWidget(resolve_);
    layout->addLayout(cautions);
    follow(this, [this] { refresh(); }, session.current(), session.reading());
}

QStringList Banner::cautions() const {
    const Case& study = session_.current().study();
    const CaseFile& file = session_.reading().file();
    QStringList lines;
    if (!file.namesakes.empty()) {
        lines << tr("This patient partly matches another: the ID, or the name and birth date. Their visits stay apart "
                    "until you decide.");
    }
    if (const Signature* signature = session_.reading().signature();
        signature != nullptr && signature->edition != file.edition) {
        lines << tr(
            "The images or the patient's details have changed since you signed. Check them, and add an addendum.");
    }
    for (const Eye eye : bothEyes) {
        if (file.isOutdated(eye)) {
            lines << ReadingPresenter::outdatedNotice(eye);
        }
    }
    for (const Signature& signature : file.signatures) {
        for (const std::string& server :
             isFitToSend(signature, file.study) ? std::vector<std::string>() : signature.sentTo) {
            lines << tr("%1 holds a report from before this case was corrected, under ID %2. Have it removed there.")
                         .arg(QString::fromStdString(server),
                              QString::fromStdString(signature.study.visit().patient.id));
        }
    }
    if (study.isContradictory()) {
        lines << tr("These files disagree on sex or age. Check that they are of one patient.");
    }
    if (study.hasPhotograph(Eye::Conflict)) {
        lines << tr("A photograph is recorded as both right and left. Choose Edit to set its eye.");
    }
    if (study.hasPhotograph(Eye::Unknown)) {
        lines << tr("A photograph's eye is not recorded. Choose Edit to set it.");
    }
    // A wrong side tells nothing of the diagnosis, so blind-first does not hide it.
    for (const Place place : allPlaces) {
        if (isOneEye(eyeAt(place)) && session_.current().at(place).index &&
            !isOneEye(session_.current().orientationAt(place))) {
            const bool report = session_.current().imageAt(place)->kind == ImageKind::Report;
            lines << (report ? tr("The report recorded as %1 shows the other eye's maps. Check the side.")
                             : tr("The photograph recorded as %1 looks like the other eye. Check the side."))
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
    showText(*caution_, open ? cautions().join(u' ') : QString());
    resolve_->setVisible(!session_.reading().file().namesakes.empty());
}

} // namespace arcuate
