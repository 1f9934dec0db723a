// Times what a reader waits for, through the real window. It takes a study folder, or draws a study of its own.
#include "../flows/Reader.h"
#include "Stopwatch.h"
#include "simulation/SimulatedScan.h"

#include <QElapsedTimer>

#include <map>

using namespace arcuate;
using namespace arcuate::testing;

namespace {

constexpr int rounds = 7;

QString drawStudy(const Folder& folder) {
    for (const Eye eye : {Eye::Right, Eye::Left}) {
        const QString stem = eye == Eye::Right ? "study/simulated_OD" : "study/simulated_OS";
        folder.putPicture(stem + ".jpg", drawPhotograph({.eye = eye}, 2240));
        folder.put(stem + ".pdf", drawThicknessReport({.eye = eye}));
    }
    return folder.path("study");
}

void readOnce(const QString& study, Stopwatch& stopwatch) {
    const Folder home;
    Reader reader(home);
    stopwatch.time("Open, with scores and pictures", [&] {
        reader.drops(study);
        reader.waitsFor({});
    });
    for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Plus, Qt::Key_Plus, Qt::Key_O, Qt::Key_B, Qt::Key_0}) {
        stopwatch.time("Zoom, opacity or brightness step", [&] {
            reader.presses(key);
            QApplication::processEvents();
        });
    }
    reader.presses(Qt::Key_E, Qt::ControlModifier);
    stopwatch.time("Export the report", [&] {
        reader.choosesFile(home.path("report.pdf"));
        Reader::await([&] { return reader.reads("status").startsWith("Exported"); });
    });
}

/// Each press goes to the other reader's gaze, whose heatmap and tables are then worked out afresh.
void showGaze(Stopwatch& stopwatch) {
    const Folder home;
    Reader reader(home);
    stopwatch.time("Open a 14-megapixel report",
                   [&, report = home.putPicture("a_OD.jpg", toMat(SimulatedScan(Eye::Right, {}, 1).drawReport(5375)))] {
                       reader.drops(report);
                       reader.waitsFor({});
                   });
    Chance chance(1);
    for (const char* name : {"Expert", "Trainee"}) {
        Gaze gaze{.image = reader.session().current().study().images.front().hash,
                  .reader = name,
                  .expertise = name[0] == 'E' ? Expertise::Expert : Expertise::Trainee};
        for (int index = 0; index < 10'000; ++index) {
            gaze.scanpath.push_back(
                {{chance.between(0, 1), chance.between(0, 1)}, 300.0 * index, chance.between(60, 290)});
        }
        reader.session().records().attachGaze(gaze, [](const Outcome<>& saved) { must(saved); });
    }
    Reader::await([&] { return reader.session().current().gaze().size() == 2; });
    reader.presses(Qt::Key_G);
    reader.waitsFor({});
    reader.presses(Qt::Key_R, Qt::ShiftModifier);
    for (const Qt::Key key : {Qt::Key_J, Qt::Key_K, Qt::Key_J}) {
        const int before = reader.session().gaze().shownGroup();
        stopwatch.time("On it, a heatmap of 10,000 fixations", [&] {
            reader.presses(key);
            reader.window().repaint();
        });
        QVERIFY(reader.session().gaze().shownGroup() != before);
    }
}

} // namespace

int main(int count, char** words) try {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(count, words);
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    Reader::prepareDesktop();
    const Folder folder;
    const QString study = count > 1 ? QFileInfo(words[1]).absoluteFilePath() : drawStudy(folder);
    Stopwatch stopwatch;
    for (int round = 0; round < rounds; ++round) {
        readOnce(study, stopwatch);
        showGaze(stopwatch);
    }
    stopwatch.print("The window at 1366 x 768");
} catch (...) {
    return 1;
}
