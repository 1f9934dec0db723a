// Times what a reader waits for, through the real window. It takes a study folder, or draws a study of its own.
#include "../flows/Reader.h"
#include "widgets/Theme.h"

#include <QElapsedTimer>
#include <QStandardPaths>

#include <map>
#include <print>

using namespace arcuate;
using namespace arcuate::testing;

namespace {

constexpr int rounds = 7;

class Stopwatch {
public:
    void time(const std::string& name, const std::function<void()>& work) {
        QElapsedTimer clock;
        clock.start();
        work();
        milliseconds_[name].push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }

    void print() {
        std::println("\nThe window at 1366 x 768{:>24}{:>10}", "median ms", "worst");
        for (auto& [name, times] : milliseconds_) {
            std::ranges::sort(times);
            std::println("{:38}{:10.1f}{:10.1f}", name, times[times.size() / 2], times.back());
        }
    }

private:
    std::map<std::string, std::vector<double>> milliseconds_;
};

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

} // namespace

int main(int count, char** words) try {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(count, words);
    QStandardPaths::setTestModeEnabled(true);
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    applyTheme();
    const Folder folder;
    const QString study = count > 1 ? QFileInfo(words[1]).absoluteFilePath() : drawStudy(folder);
    Stopwatch stopwatch;
    for (int round = 0; round < rounds; ++round) {
        readOnce(study, stopwatch);
    }
    stopwatch.print();
} catch (...) {
    return 1;
}
