#include "CommandLine.h"

#include <QApplication>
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

} // namespace

int main(int count, char** words) {
    const auto invocation = parseCommandLine(count, words);
    if (!invocation) {
        return std::to_underlying(invocation.error());
    }
    // Images are processed side by side, so threads inside OpenCV would only compete with each other.
    cv::setNumThreads(0);
    QCoreApplication::setApplicationName(QStringLiteral("arcuate"));
    QCoreApplication::setApplicationVersion(QStringLiteral(ARCUATE_VERSION));
    int nameOnly = 1;
    const auto application = startQt(invocation->needs, nameOnly, words);
    return std::to_underlying(invocation->run(invocation->arguments));
}
