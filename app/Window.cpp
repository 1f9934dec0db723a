#include "Commands.h"
#include "widgets/MainWindow.h"
#include "widgets/Preferences.h"

#include <QApplication>
#include <QStandardPaths>

namespace arcuate::app {

Exit runWindow(const Arguments& arguments) {
    QSettings settings(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) +
                           QStringLiteral("/settings.ini"),
                       QSettings::IniFormat);
    const QString folder = archiveFolder(arguments);
    const SharedAnalyser analyser = loadAnalyserInBackground(arguments.analysis, folder);
    applyPreferences(settings);

    Session session(Workspace(folder, analyser), arguments.analysis);
    // A clinic's own model carries the prevalence that it was calibrated to.
    if (!arguments.analysis.prevalence && arguments.analysis.modelPaths.isEmpty()) {
        rememberPrevalence(session.current(), settings);
    }
    if (arguments.demo) {
        session.intake().openDemo();
    } else if (!arguments.paths.isEmpty()) {
        session.intake().open(arguments.paths);
    }

    MainWindow window(session, settings);
    settings.contains("window/geometry") ? window.show() : window.showMaximized();
    QApplication::exec();
    return Exit::Done;
}

} // namespace arcuate::app
