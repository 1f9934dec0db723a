#include "widgets/Commands.h"
#include "widgets/FormDialog.h"
#include "wording/ReadingWording.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

namespace arcuate {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(ReadingCommands)
};

QString historyOf(const EyeReading& read) {
    QStringList facts{QString::fromStdString(read.treatment)};
    for (const auto& [measure, value] : read.values) {
        facts << ReadingWording::describe(measure) + u' ' + ReadingWording::value(measure, value);
    }
    facts.removeAll(QString());
    return Wording::line(facts);
}

/// Returns what gives the servers that are ticked.
std::function<std::vector<NodeId>()> addDestinations(FormDialog& dialog, const Profile& profile, const Case& study) {
    const bool hasId = !study.visit().patient.id.empty();
    std::map<NodeId, const QCheckBox*> boxes;
    for (const Node& node : profile.nodes | std::views::filter(&Node::getsSignedReports)) {
        const QString words =
            hasId ? Words::tr("Send it to %1") : Words::tr("With no patient ID, it cannot be sent to %1");
        QCheckBox* box = dialog.addSwitch(words.arg(QString::fromStdString(node.name)), hasId);
        box->setEnabled(hasId);
        boxes[node.id] = box;
    }
    return [boxes] {
        return boxes | std::views::filter([](const auto& each) { return each.second->isChecked(); }) |
               std::views::keys | std::ranges::to<std::vector>();
    };
}

/// `withModel` lasts from one signing to the next.
void askToSign(Session& session, const std::shared_ptr<bool>& withModel, QWidget* window) {
    Desk& desk = session.desk();
    ReadingPresenter& reading = session.reading();
    const ReportContent content = reading.reportContent();
    auto* dialog = new FormDialog(reading.isAddendum() ? Words::tr("Sign the addendum") : Words::tr("Sign the reading"),
                                  Words::tr("Sign"), window);
    dialog->addWords(Wording::caseName(content.study), Text::Heading);
    dialog->addWords(Wording::line(Wording::visitFacts(content.study.visit())), Text::Note);
    for (const Eye eye : bothEyes) {
        const EyeReading& read = reading.reading().of(eye);
        dialog->add(makeLabel(Text::Label, ReadingWording::impression(read)), Wording::describe(eye));
        // It may have been carried forward, and never been in view.
        if (const QString history = historyOf(reading.reading().carriedForward().of(eye)); !history.isEmpty()) {
            dialog->add(makeLabel(Text::Note, history), QStringLiteral(" "));
        }
    }
    for (const auto& [image, result] : std::views::zip(content.study.images, content.results)) {
        if (const QString warning = ScoreWording::eyeWarning(result, image.eye); !warning.isEmpty()) {
            dialog->addWords(warning, Text::Caution);
        }
    }
    const QCheckBox* model =
        content.printsModel()
            ? dialog->addSwitch(Words::tr("Print the model's output, in a section of its own"), *withModel)
            : nullptr;
    const auto destinations = addDestinations(*dialog, desk.profile(), content.study);
    const QLineEdit* name = desk.reader().name.empty() ? dialog->addField(Words::tr("Your name")) : nullptr;
    if (name == nullptr) {
        dialog->add(makeLabel(Text::Body, ReadingWording::reader(desk.reader().name)), Words::tr("Reader"));
    }
    const QLineEdit* passphrase = desk.reader().hasPassphrase ? dialog->addSecret(Words::tr("Passphrase")) : nullptr;
    dialog->addWords(Words::tr("A signed reading never changes. You can add to it later."), Text::Note);

    dialog->ask([=, &desk, &reading](const Desk::Done& done) {
        *withModel = model != nullptr ? model->isChecked() : *withModel;
        const QString secret = passphrase != nullptr ? passphrase->text() : QString();
        const auto sign = [=, &desk, &reading] {
            ReportContent accepted = content;
            accepted.withModel = content.withModel && *withModel;
            accepted.signature.readerName = desk.reader().name;
            reading.sign(accepted, secret, destinations(), done);
        };
        if (name == nullptr) {
            sign();
            return;
        }
        desk.changeProfile(
            [typed = name->text(), secret](const Workspace& workspace) {
                return workspace.write(changeReader, typed, secret, QString());
            },
            [=](const Outcome<>& named) { named ? sign() : done(named); });
    });
}

void askForText(Sketcher& sketcher, const Sketcher::TextSpot& spot, QWidget* window) {
    auto* dialog = new FormDialog(Words::tr("Text on the image"), Words::tr("Place"), window);
    const QLineEdit* text = dialog->addField(Words::tr("Text"), QString::fromStdString(spot.annotation.text));
    dialog->askThen([&sketcher, spot, text] { sketcher.setText(spot, text->text()); });
}

} // namespace

void connectReadingCommands(Session& session, const Actions& actions, QWidget* window) {
    ReadingPresenter& reading = session.reading();
    Sketcher& sketcher = session.sketcher();
    const auto on = triggers(window);

    on(actions.undo, [&] { reading.history().undo(); });
    on(actions.redo, [&] { reading.history().redo(); });
    for (const auto [eye, action] : std::views::zip(bothEyes, actions.normal)) {
        on(action, [&, eye] { reading.setNormal(eye); });
    }
    on(actions.confirmOutlines, [&] { reading.confirmOutlines(); });
    on(actions.sign, [&, window, withModel = std::make_shared<bool>(true)] {
        const QString obstacle = reading.obstacle();
        obstacle.isEmpty() ? askToSign(session, withModel, window) : session.desk().failed(obstacle);
    });
    on(actions.addendum, [&] { reading.beginAddendum(); });
    on(actions.discardDraft, [&] { reading.discardDraft(); });

    for (const auto [tool, action] : std::views::enumerate(actions.tools)) {
        on(action, [&, chosen = static_cast<Tool>(tool)] {
            session.gaze().close();
            session.followUp().close();
            // Nothing is drawn unseen.
            actions.annotations->setChecked(true);
            actions.outlines->setChecked(actions.outlines->isChecked() || chosen == Tool::Outlines);
            sketcher.setTool(chosen);
        });
    }
    on(actions.removeMark, [&] { sketcher.remove(); });
    QObject::connect(&sketcher, &Sketcher::wantsText, window,
                     [&, window](const Sketcher::TextSpot& spot) { askForText(sketcher, spot, window); });

    const auto refresh = [&] {
        actions.undo->setEnabled(reading.history().canUndo());
        actions.redo->setEnabled(reading.history().canRedo());
        for (QAction* action : actions.normal) {
            action->setEnabled(reading.isOpen());
        }
        actions.confirmOutlines->setEnabled(reading.hasOutlinesToConfirm());
        actions.sign->setEnabled(reading.isEditable());
        actions.addendum->setEnabled(reading.signature() != nullptr);
        actions.discardDraft->setEnabled(reading.file().draft.begun);
        for (const auto [tool, action] : std::views::enumerate(actions.tools)) {
            action->setEnabled(tool == 0 || reading.isEditable());
            action->setChecked(static_cast<Tool>(tool) == sketcher.tool());
        }
        actions.removeMark->setEnabled(sketcher.canRemove() && !session.gaze().isOpen() &&
                                       !session.followUp().isOpen());
    };
    QObject::connect(&reading.history(), &QUndoStack::indexChanged, window, refresh);
    follow(window, refresh, reading, sketcher, session.current(), session.gaze(), session.followUp());
}

} // namespace arcuate
