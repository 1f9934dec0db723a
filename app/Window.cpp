#include "Commands.h"

#include "widgets/MainWindow.h"
#include "widgets/Theme.h"

#include <QApplication>
#include <QStandardPaths>

namespace arcuate::app {

Exit runWindow(const Arguments& arguments) {
    const QString usualArchive =
        QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/archive");
    Session session(Workspace(arguments.archive.isEmpty() ? usualArchive : arguments.archive,
                              loadAnalyserInBackground(arguments.analysis)));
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
