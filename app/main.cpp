#include "CommandLine.h"
#include "Output.h"

#include <QApplication>
#include <QLibrary>
#include <opencv2/core/utility.hpp>

#include <memory>

using namespace arcuate::app;

namespace {

std::unique_ptr<QCoreApplication> startQt(Needs needs, int& count, char** words) {
    switch (needs) {
    case Needs::Nothing: return std::make_unique<QCoreApplication>(count, words);
    case Needs::Painting:
        qputenv("QT_QPA_PLATFORM", "offscreen");
        return std::make_unique<QGuiApplication>(count, words);
    case Needs::Display: break;
    }
    return std::make_unique<QApplication>(count, words);
}

/// LLVM's OpenMP keeps the engine's idle threads spinning for 200 ms, on the cores that decode and draw. It has read
/// its environment before main begins, so it is told directly.
void shortenIdleSpinning() {
    const QFunctionPointer configure = QLibrary::resolve(QStringLiteral("omp"), "kmp_set_defaults");
    if (configure != nullptr && !qEnvironmentVariableIsSet("KMP_BLOCKTIME")) {
        reinterpret_cast<void (*)(const char*)>(configure)("KMP_BLOCKTIME=2");
    }
}

bool hasDisplay() {
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
}

} // namespace

int main(int count, char** words) {
    const auto invocation = parseCommandLine(count, words);
    if (!invocation) {
        return std::to_underlying(invocation.error());
    }
    if (invocation->needs == Needs::Display && !hasDisplay()) {
        say(Console::tr("The window needs a display. arcuate --help lists the commands that work without one."));
        return std::to_underlying(Exit::WrongUsage);
    }
    // Images are processed side by side, so threads inside OpenCV would only compete with each other.
    cv::setNumThreads(0);
    shortenIdleSpinning();
    QCoreApplication::setApplicationName(QStringLiteral("arcuate"));
    QCoreApplication::setApplicationVersion(QStringLiteral(ARCUATE_VERSION));
    int nameOnly = 1;
    const auto application = startQt(invocation->needs, nameOnly, words);
    return std::to_underlying(invocation->run(invocation->arguments));
}
