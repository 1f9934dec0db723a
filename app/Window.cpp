#include "Commands.h"

#include "widgets/MainWindow.h"
#include "widgets/Theme.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>

namespace arcuate::app {
namespace {

/// The prevalence that the reader sets lasts from one start to the next.
void rememberPrevalence(CasePresenter& presenter) {
    const QString key = QStringLiteral("prevalence");
    auto* settings = new QSettings(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) +
                                       QStringLiteral("/settings.ini"),
                                   QSettings::IniFormat, &presenter);
    const double stored = settings->value(key).toDouble();
    if (stored >= leastPrevalence && stored <= mostPrevalence) {
        presenter.setPrevalence(stored);
    }
    QObject::connect(&presenter, &CasePresenter::prevalenceSet, settings,
                     [settings, key](double prevalence) { settings->setValue(key, prevalence); });
}

} // namespace

Exit runWindow(const Arguments& arguments) {
    const QString usualArchive =
        QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/archive");
    Session session(Workspace(arguments.archive.isEmpty() ? usualArchive : arguments.archive,
                              loadAnalyserInBackground(arguments.analysis)));
    // A clinic's own model carries the prevalence that it was calibrated to.
    if (!arguments.analysis.prevalence && arguments.analysis.modelPaths.isEmpty()) {
        rememberPrevalence(session.current());
    }
    if (arguments.demo) {
        session.openDemo();
    } else if (!arguments.paths.isEmpty()) {
        session.open(arguments.paths);
    }
    applyTheme();
    MainWindow window(session);
    window.showMaximized();
    QApplication::exec();
    return Exit::Done;
}

} // namespace arcuate::app
