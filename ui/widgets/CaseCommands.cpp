#include "widgets/Commands.h"
#include "widgets/DetailsDialog.h"
#include "widgets/FormDialog.h"
#include "widgets/Tables.h"
#include "wording/Wording.h"

#include <QComboBox>
#include <QListWidget>
#include <QRadioButton>

namespace arcuate {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(CaseCommands)
};

QString describe(const Patient& patient) {
    return Wording::line(QStringList{Wording::caseName(patient, {})} + Wording::patientFacts(patient));
}

void askAboutIdentity(Records& records, const CaseFile& file, QWidget* window) {
    const Patient own = file.study.visit().patient;
    auto* dialog = new FormDialog(Words::tr("Is this the same person?"), Words::tr("Apply"), window);
    dialog->addWords(Words::tr("This case"), Text::Note);
    dialog->addWords(describe(own), Text::Label);
    dialog->addWords(Words::tr("Already in the archive"), Text::Note);
    auto* others = dialog->add(new QComboBox);
    others->setAccessibleName(Words::tr("Already in the archive"));
    for (const Patient& other : file.namesakes) {
        others->addItem(describe(other));
    }
    std::vector<QRadioButton*> answers;
    for (const QString& answer : {Words::tr("The same person, and the archive's details are right"),
                                  Words::tr("The same person, and this case's details are right"),
                                  Words::tr("Different people: keep them apart")}) {
        answers.push_back(dialog->add(new QRadioButton(answer)));
        answers.back()->setAccessibleName(answer);
    }
    dialog->addWords(
        Words::tr("Merging joins all visits of the two. To move single images, or to correct both, use Edit."),
        Text::Note);
    dialog->require([answers] {
        return std::ranges::any_of(answers, &QRadioButton::isChecked) ? QString() : Words::tr("Choose an answer.");
    });
    dialog->askThen([=, &records] {
        const Patient& other = file.namesakes.at(others->currentIndex());
        if (answers[0]->isChecked()) {
            records.merge(own, other);
        } else if (answers[1]->isChecked()) {
            records.merge(other, own);
        } else {
            records.keepApart(file.id);
        }
    });
}

void askToDelete(Records& records, const CaseFile& file, QWidget* window) {
    auto* dialog = new FormDialog(Words::tr("Delete from the archive"), Words::tr("Delete"), window);
    dialog->addWords(Wording::caseName(file.study), Text::Heading);
    dialog->addWords(Wording::line(Wording::visitFacts(file.study.visit())));
    auto* list = dialog->add(new QListWidget);
    list->setAccessibleName(Words::tr("Images to delete"));
    list->setFixedHeight(140);
    for (const Image& image : file.study.images | std::views::filter(std::not_fn(&Image::attached))) {
        auto* item =
            new QListWidgetItem(Wording::line({Wording::caption(image), QString::fromStdString(image.fileName)}), list);
        item->setCheckState(Qt::Checked);
    }
    const auto ticked = [list, file] {
        std::vector<std::string> hashes;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked) {
                hashes.push_back(file.study.images[row].hash);
            }
        }
        return hashes;
    };
    dialog->addWords(
        Words::tr("The ticked images go for good, with their results, gaze and annotations. With the last image go all "
                  "readings of the case. This cannot be undone."),
        Text::Caution);
    if (file.othersDrafts > 0) {
        dialog->addWords(Words::tr("Another reader has an unsigned reading of this case."), Text::Caution);
    }
    if (std::ranges::any_of(file.signatures, &Signature::isQueued)) {
        dialog->addWords(Words::tr("A signed report of this case has yet to be sent."), Text::Caution);
    }
    dialog->require([ticked] { return ticked().empty() ? Words::tr("No image is ticked.") : QString(); });
    if (!file.signatures.empty()) {
        const QCheckBox* sure =
            dialog->addSwitch(Words::tr("Also delete the signed reports (%1)").arg(file.signatures.size()));
        dialog->require([=] {
            return std::ssize(ticked()) < list->count() || sure->isChecked()
                       ? QString()
                       : Words::tr("This case has signed reports. Tick the box to delete them too.");
        });
    }
    dialog->setGrave();
    dialog->ask([&records, file, ticked](const Desk::Done& done) { records.deleteImages(file, ticked(), done); });
}

/// Of the visit that follow-up compares with.
std::vector<std::string> attachable(const FollowUpPresenter& followUp) {
    const OtherVisit* visit = followUp.baselineVisit();
    return visit != nullptr ? Records::attachable(visit->study) : std::vector<std::string>();
}

} // namespace

void connectCaseCommands(Session& session, const Actions& actions, QWidget* window) {
    Records& records = session.records();
    FollowUpPresenter& followUp = session.followUp();
    const CaseFile& file = session.reading().file();
    const auto on = triggers(window);

    on(actions.nextCase, [&] { session.step(1); });
    on(actions.previousCase, [&] { session.step(-1); });
    on(actions.editDetails, [&, window] {
        auto* dialog = new DetailsDialog(file.study, window);
        QObject::connect(dialog, &QDialog::accepted, window, [&, dialog] { records.correct(dialog->corrections()); });
        openAndForget(dialog);
    });
    on(actions.resolveIdentity, [&, window] { askAboutIdentity(records, file, window); });
    on(actions.deleteCase, [&, window] { askToDelete(records, file, window); });
    on(actions.caseLog, [&, window] {
        session.fetchLog(file.id, [&, window](const auto& log) {
            showLog(Words::tr("This case's log"), log, session.worklist(), window);
        });
    });

    const auto compare = [&] {
        session.gaze().close();
        followUp.open();
    };
    on(actions.followUp, [&, compare] { followUp.isOpen() ? followUp.close() : compare(); });
    on(actions.flicker, [&, compare](bool flickers) {
        compare();
        followUp.setFlicker(flickers);
    });
    on(actions.earlierVisit, [&] { followUp.stepBaseline(-1); });
    on(actions.laterVisit, [&] { followUp.stepBaseline(1); });
    on(actions.attach, [&](bool attached) { records.setAttached(attachable(followUp), attached); });

    follow(
        window,
        [&] {
            actions.nextCase->setEnabled(session.canStep(1));
            actions.previousCase->setEnabled(session.canStep(-1));
            for (QAction* action :
                 {actions.editDetails, actions.deleteCase, actions.caseLog, actions.followUp, actions.flicker}) {
                action->setEnabled(file.id != 0);
            }
            actions.resolveIdentity->setEnabled(!file.namesakes.empty());
            actions.followUp->setChecked(followUp.isOpen());
            actions.flicker->setChecked(followUp.flickers());
            for (QAction* action : {actions.earlierVisit, actions.laterVisit}) {
                action->setEnabled(followUp.isOpen() && !followUp.visits().empty());
            }
            const std::vector<std::string> offered = attachable(followUp);
            actions.attach->setEnabled(!offered.empty());
            actions.attach->setChecked(!offered.empty() &&
                                       std::ranges::contains(file.study.images, offered.front(), &Image::hash));
        },
        session, session.worklist(), session.reading(), followUp);
}

} // namespace arcuate
