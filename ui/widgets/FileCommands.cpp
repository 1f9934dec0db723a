#include "widgets/Commands.h"
#include "widgets/FormDialog.h"
#include "widgets/ReportDialog.h"
#include "widgets/Tables.h"

#include "widgets/MaskDialog.h"
#include "wording/Wording.h"
#include <QComboBox>
#include <QDate>
#include <QDir>

namespace arcuate {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)
};

/// Asks for a place, and passes on a new folder in it that is named for the moment.
void chooseNewFolder(QWidget* window, const QString& title, const QString& stem,
                     const std::function<void(const QString&)>& use) {
    chooseFile(window, title, QFileDialog::Directory, [stem, use](const QString& place) {
        use(QDir(place).filePath(stem + QDateTime::currentDateTime().toString(u"-yyyy-MM-dd-HHmmss")));
    });
}

void askForTrainingExport(Exports& exports, QWidget* window) {
    auto* dialog = new FormDialog(Words::tr("Export training data"), Words::tr("Choose a folder…"), window);
    dialog->addWords(
        Words::tr("Every impression that was entered before its reader had seen the model becomes a label, with its "
                  "images and the experts' gaze. Patients and readers get pseudonyms; age and sex are kept."));
    dialog->addWords(
        Words::tr("Photographs are cleared outside the retina, and wide-field reports outside their panels. Other "
                  "images could show a printed name, so they are left out."),
        Text::Note);
    const QCheckBox* whole =
        dialog->addSwitch(Words::tr("Export those too, and all reports whole, with any printed names"));
    dialog->askThen([&exports, window, whole] {
        chooseNewFolder(
            window, Words::tr("Where to put the training data"), QStringLiteral("training"),
            [&exports, pages = whole->isChecked()](const QString& folder) { exports.saveTrainingData(folder, pages); });
    });
}

void askForResearchExport(Session& session, QWidget* window) {
    auto* dialog = new FormDialog(Words::tr("Export de-identified"), Words::tr("Continue"), window);
    dialog->addWords(
        Words::tr("Images go as DICOM, with their gaze, the signed readings and a manifest. Patients and readers get "
                  "pseudonyms, dates move back, and free text is dropped. Age, sex and intervals are kept."));
    auto* scope = dialog->add(new QComboBox, Words::tr("Cases"));
    std::vector<std::vector<CaseId>> choices;
    if (const CaseFile& file = session.reading().file(); file.id != 0) {
        scope->addItem(Wording::caseName(file.study));
        choices.push_back({file.id});
    }
    scope->addItem(Words::tr("All %L1 that the worklist shows").arg(session.worklist().rowCount()));
    choices.push_back(session.worklist().shownIds());
    dialog->addWords(
        Words::tr("Reports, and pictures that may show a name, go only if you mask them in the next step."),
        Text::Note);
    const QCheckBox* again = dialog->addSwitch(Words::tr("Look again at pages that were masked before"));
    dialog->askThen([=, &session] {
        const std::vector<CaseId>& ids = choices.at(scope->currentIndex());
        auto* masking = new MaskDialog(session.desk(), ids, again->isChecked(), window);
        QObject::connect(masking, &QDialog::accepted, window, [&session, window, ids] {
            chooseNewFolder(window, Words::tr("Where to put the de-identified copy"), QStringLiteral("de-identified"),
                            [&session, ids](const QString& folder) { session.exports().saveForResearch(ids, folder); });
        });
        openAndForget(masking);
    });
}

void chooseAndOpen(Intake& intake, const QString& title, QFileDialog::FileMode mode, QWidget* window) {
    auto* dialog = new QFileDialog(window, title);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::filesSelected, &intake, &Intake::open);
    openAndForget(dialog);
}

} // namespace

void connectFileCommands(Session& session, const Actions& actions, QWidget* window) {
    Desk& desk = session.desk();
    Intake& intake = session.intake();
    Exports& exports = session.exports();
    const auto on = triggers(window);

    on(actions.openFolder,
       [&, window] { chooseAndOpen(intake, Words::tr("Open a study folder"), QFileDialog::Directory, window); });
    on(actions.openFiles,
       [&, window] { chooseAndOpen(intake, Words::tr("Open files"), QFileDialog::ExistingFiles, window); });
    on(actions.stopOpening, [&] { intake.stop(); });
    on(actions.showProblems, [&, window] { showProblems(intake.problems(), window); });
    on(actions.demo, [&] { desk.inDemo() ? desk.setDemo(false) : intake.openDemo(); });
    on(actions.watchFolder, [&, window] {
        chooseFile(window, Words::tr("The folder that the camera saves into"), QFileDialog::Directory,
                   [&](const QString& folder) { intake.watch(folder); });
    });
    on(actions.stopWatching, [&] { intake.watch({}); });

    on(actions.previewReport, [&, window] { openAndForget(new ReportDialog(desk, exports, window)); });
    on(actions.exportReport, [&, window] {
        const ReportSource report = exports.reports().front();
        chooseFileToSave(window, Words::tr("Export the report"), report.fileName,
                         [&, report](const QString& path) { exports.save(report, path); });
    });
    on(actions.exportDicom, [&, window] {
        chooseNewFolder(window, Words::tr("Where to put the DICOM objects"), QStringLiteral("report"),
                        [&](const QString& folder) { exports.saveObjects(folder); });
    });
    on(actions.deidentify, [&, window] { askForResearchExport(session, window); });
    on(actions.stationery, [&, window] { askForStationery(desk, window); });
    on(actions.exportWorklist, [&, window] {
        chooseFileToSave(window, Words::tr("Export the cases in the worklist"), QStringLiteral("worklist.csv"),
                         [&](const QString& path) { exports.saveWorklist(session.worklist(), path); });
    });
    on(actions.exportTraining, [&, window] { askForTrainingExport(exports, window); });
    on(actions.backUp, [&, window] {
        chooseNewFolder(window, Words::tr("Where to put the backup"), QStringLiteral("arcuate-backup"),
                        [&](const QString& folder) { exports.backUp(folder); });
    });
    on(actions.archiveLog, [&, window] {
        session.fetchLog(0, [&, window](const auto& log) {
            showLog(Words::tr("The archive's log"), log, session.worklist(), window);
        });
    });
    on(actions.quit, [window] { window->close(); });

    const auto refresh = [&] {
        actions.demo->setChecked(desk.inDemo());
        actions.demo->setEnabled(!intake.isBusy());
        actions.stopOpening->setEnabled(intake.isBusy());
        actions.showProblems->setEnabled(!intake.problems().empty());
        // Real patients must never land in an archive that is thrown away.
        actions.watchFolder->setEnabled(!desk.inDemo());
        actions.stopWatching->setEnabled(!desk.profile()[Setting::WatchedFolder].isEmpty());
        actions.previewReport->setEnabled(exports.hasReport());
        actions.exportReport->setEnabled(exports.hasReport());
        actions.exportWorklist->setEnabled(session.worklist().rowCount() > 0);
        actions.deidentify->setEnabled(session.worklist().rowCount() > 0);
        actions.exportDicom->setEnabled(session.reading().signature() != nullptr);
    };
    QObject::connect(&desk, &Desk::profileChanged, window, refresh);
    follow(window, refresh, intake, session.current(), session.gaze(), session.worklist(), session.reading());
}

} // namespace arcuate
