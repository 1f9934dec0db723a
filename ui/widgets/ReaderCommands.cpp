#include "widgets/Commands.h"
#include "widgets/FormDialog.h"
#include "wording/ReadingWording.h"

#include <QListWidget>

namespace arcuate {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(ReaderCommands)
};

/// Typed twice, since nobody can reset it.
QLineEdit* addNewPassphrase(FormDialog& dialog) {
    QLineEdit* passphrase = dialog.addSecret(Words::tr("New passphrase"));
    const QLineEdit* again = dialog.addSecret(Words::tr("The same again"));
    dialog.require(
        [=] { return passphrase->text() == again->text() ? QString() : Words::tr("The two passphrases differ."); });
    return passphrase;
}

FormDialog* askForOwnDetails(Desk& desk, bool needsPassphrase, QWidget* window) {
    auto* dialog = new FormDialog(Words::tr("Your name and passphrase"), Words::tr("Save"), window);
    dialog->addWords(
        needsPassphrase
            ? Words::tr("With several readers, signing asks for a passphrase. Set your own first.")
            : Words::tr("Your name stands on the reports that you sign. With a passphrase, signing asks for it."));
    const QLineEdit* name = dialog->addField(Words::tr("Name"), QString::fromStdString(desk.reader().name));
    const QLineEdit* present =
        desk.reader().hasPassphrase ? dialog->addSecret(Words::tr("Present passphrase")) : nullptr;
    const QLineEdit* next = addNewPassphrase(*dialog);
    dialog->require(
        [=] { return needsPassphrase && next->text().isEmpty() ? Words::tr("Enter a passphrase.") : QString(); });
    dialog->ask([=, &desk](const Desk::Done& done) {
        desk.changeProfile(
            [typed = name->text(), old = present != nullptr ? present->text() : QString(), fresh = next->text()](
                const Workspace& workspace) { return workspace.write(changeReader, typed, old, fresh); },
            done);
    });
    return dialog;
}

void askForNewReader(Desk& desk, QWidget* window) {
    auto* dialog = new FormDialog(Words::tr("Add a reader"), Words::tr("Add"), window);
    dialog->addWords(Words::tr("The new reader chooses their own passphrase, and reads from now on."));
    const QLineEdit* name = dialog->addField(Words::tr("Name"));
    const QLineEdit* passphrase = addNewPassphrase(*dialog);
    const QCheckBox* blind = dialog->addSwitch(Words::tr("Read blind-first"), desk.reader().blindFirst);
    dialog->ask([=, &desk](const Desk::Done& done) {
        const auto added = std::make_shared<ReaderId>();
        desk.changeProfile(
            [added, typed = name->text(), secret = passphrase->text(),
             first = blind->isChecked()](const Workspace& workspace) {
                return workspace.write(addReader, typed, secret, first).transform([&](ReaderId id) { *added = id; });
            },
            [&desk, added, done](const Outcome<>& outcome) {
                done(outcome);
                if (outcome) {
                    desk.switchReader(*added);
                }
            });
    });
}

void askWhoReads(Desk& desk, QWidget* window) {
    auto* dialog = new FormDialog(Words::tr("Who is reading?"), Words::tr("Switch"), window);
    auto* list = dialog->add(new QListWidget);
    list->setAccessibleName(Words::tr("Readers"));
    for (const ReaderProfile& reader : desk.profile().readers) {
        list->addItem(ReadingWording::reader(reader.name));
        list->setCurrentRow(reader.id == desk.reader().id ? list->count() - 1 : list->currentRow());
    }
    list->setFixedHeight(140);
    list->setFocus();
    dialog->askThen(
        [&desk, list, readers = desk.profile().readers] { desk.switchReader(readers.at(list->currentRow()).id); });
}

} // namespace

void connectReaderCommands(Desk& desk, const Actions& actions, QWidget* window) {
    const auto on = triggers(window);
    on(actions.blindFirst, [&](bool blind) { desk.setBlindFirst(blind); });
    on(actions.switchReader, [&, window] { askWhoReads(desk, window); });
    on(actions.editReader, [&, window] { askForOwnDetails(desk, false, window); });
    on(actions.addReader, [&, window] {
        if (desk.reader().hasPassphrase) {
            askForNewReader(desk, window);
        } else {
            QObject::connect(askForOwnDetails(desk, true, window), &QDialog::accepted, window,
                             [&, window] { askForNewReader(desk, window); });
        }
    });

    const auto refresh = [&] {
        for (QAction* action : {actions.blindFirst, actions.editReader, actions.addReader}) {
            action->setEnabled(desk.isReady());
        }
        actions.blindFirst->setChecked(desk.reader().blindFirst);
        actions.switchReader->setEnabled(desk.profile().readers.size() > 1);
    };
    QObject::connect(&desk, &Desk::profileChanged, window, refresh);
    refresh();
}

} // namespace arcuate
