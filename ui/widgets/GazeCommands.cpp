#include "widgets/GazeCommands.h"

#include "widgets/Commands.h"
#include "widgets/GazeImportDialog.h"
#include "widgets/PointerDialog.h"
#include "wording/GazeWording.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>

#include <ranges>

namespace arcuate {

GazeCommands::GazeCommands(Session& session, const Actions& actions, std::function<Place()> activePlace,
                           QWidget* window)
    : QObject(window), session_(session), gaze_(session.gaze()), actions_(actions),
      activePlace_(std::move(activePlace)), window_(window) {
    const auto on = triggers(this);
    on(actions.gazeView, [this] { gaze_.isOpen() ? gaze_.close() : ensureOpen(); });
    on(actions.gazeOfNextImage, [this] { gaze_.openNextImage(); });
    on(actions.importGaze, [this] { chooseAndImport(); });
    on(actions.recordPointer, [this] {
        ensureOpen();
        offer(new PointerDialog(RecordingDialog::Subject(gaze_), window_));
    });
    on(actions.exportGaze, [this] {
        chooseFileToSave(window_, tr("Export the gaze shown"), QStringLiteral("gaze.csv"),
                         [this, shown = gaze_.review().shown.recordings](const QString& path) {
                             session_.exports().saveGaze(shown, path);
                         });
    });
    on(actions.removeGaze, [this] { confirmRemoval(); });
    on(actions.nextGaze, [this] { gaze_.showGroup(gaze_.shownGroup() + 1); });
    on(actions.previousGaze, [this] { gaze_.showGroup(gaze_.shownGroup() - 1); });
    for (const auto [action, view] : std::views::zip(actions.gazeViews, allGazeViews)) {
        on(action, [this, view] { gaze_.setView(view); });
    }
    on(actions.useFoi, [this](bool use) { gaze_.useFoi(use); });
    on(actions.research, [this](bool open) { gaze_.setResearch(open); });
    connect(&gaze_, &GazePresenter::changed, this, &GazeCommands::refresh);
    connect(&session.current(), &CasePresenter::changed, this, &GazeCommands::refresh);
    refresh();
}

void GazeCommands::refresh() {
    const CasePresenter& current = session_.current();
    const bool open = gaze_.isOpen();
    actions_.gazeView->setEnabled(current.isOpen());
    actions_.gazeView->setChecked(open);
    const bool drawn = current.isOpen() && !current.isAnalysing() &&
                       !current.at(open ? gaze_.place() : activePlace_()).picture.isNull();
    actions_.importGaze->setEnabled(drawn);
    actions_.recordPointer->setEnabled(drawn);
    actions_.exportGaze->setEnabled(gaze_.shownGroup() >= 0 && !gaze_.review().shown.borrowed);
    actions_.removeGaze->setEnabled(gaze_.removable() != nullptr);
    for (QAction* action : {actions_.gazeOfNextImage, actions_.nextGaze, actions_.previousGaze}) {
        action->setEnabled(open);
    }
    for (const auto [action, view] : std::views::zip(actions_.gazeViews, allGazeViews)) {
        action->setEnabled(open);
        action->setChecked(view == gaze_.view());
    }
    actions_.useFoi->setEnabled(gaze_.offersFoi());
    actions_.useFoi->setChecked(gaze_.usesFoi());
    actions_.research->setEnabled(gaze_.offersResearch());
    actions_.research->setChecked(gaze_.inResearch());
}

void GazeCommands::ensureOpen() {
    if (!gaze_.isOpen()) {
        gaze_.open(activePlace_());
    }
}

void GazeCommands::chooseAndImport() {
    ensureOpen();
    auto* dialog = new QFileDialog(window_, tr("Import an eye tracker's export"), {},
                                   tr("Exports (*.csv *.tsv *.txt *.asc);;All files (*)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    // An import in the background may open another case meanwhile, so the image is fixed now.
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, subject = RecordingDialog::Subject(gaze_)](const QString& path) {
                offer(new GazeImportDialog(subject, path, window_));
            });
    openAndForget(dialog);
}

void GazeCommands::offer(RecordingDialog* dialog) {
    connect(dialog, &RecordingDialog::submitted, this, [this, dialog = QPointer(dialog)](const Gaze& gaze) {
        session_.records().attachGaze(gaze, [dialog](const Outcome<>& saved) {
            if (dialog) {
                dialog->takeOutcome(saved);
            }
        });
    });
    openAndForget(dialog);
}

void GazeCommands::confirmRemoval() {
    const Gaze& gaze = *gaze_.removable();
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, tr("Remove this recording"),
        tr("%1: %2.\nRemove it from this image?").arg(GazeWording::whose({gaze}), GazeWording::extent(gaze.scanpath)),
        QMessageBox::Cancel, window_);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Cancel);
    connect(box->addButton(tr("&Remove"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this, id = gaze.id] { session_.records().removeGaze(id); });
    openAndForget(box);
}

} // namespace arcuate
