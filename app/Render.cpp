#include "Output.h"

#include "drawing/Overlays.h"
#include "files/Files.h"
#include "imaging/PictureFile.h"
#include "wording/Wording.h"

namespace arcuate::app {
namespace {

Outcome<Result> resultFor(const Document& document, const Arguments& arguments) {
    if (arguments.overlays.empty()) {
        return {};
    }
    if (arguments.frame != 1) {
        say(Console::tr("No overlay is drawn: only the first frame is scored."));
        return {};
    }
    return Analyser::load(arguments.analysis)
        .and_then([&](const Analyser& analyser) {
            return examine(document).and_then([&](const Examined& examined) {
                return analyser.analyse({.images = {examined.image}}, std::array{analyser.prepare(examined)},
                                        Detail::ScoreOnly);
            });
        })
        .transform([](const std::vector<Result>& results) {
            if (const auto withheld = results.front().withheld) {
                say(Console::tr("No overlay is drawn. %1").arg(Wording::describe(*withheld)));
            }
            return results.front();
        });
}

QByteArray drawPng(const cv::Mat& picture, const Result& result, const std::set<std::string>& overlays) {
    QImage canvas = toQImage(picture).convertToFormat(QImage::Format_RGB32);
    QPainter painter(&canvas);
    paintOverlays(painter, canvas.rect(), result,
                  {.attention = overlays.contains("attention"), .outlines = overlays.contains("outlines")},
                  std::max(1.0, canvas.width() / 600.0));
    painter.end();
    // Qt reads PNG "quality" as light compression, which is several times quicker for a tenth more bytes.
    return encodePicture(canvas, "png", 80);
}

} // namespace

Exit runRender(const Arguments& arguments) {
    if (wouldOverwrite(arguments.output, arguments.paths)) {
        return Exit::WrongUsage;
    }
    const QString& file = arguments.paths.first();
    const auto written = Document::open(file).and_then([&](const Document& document) {
        return document.decode(arguments.frame - 1, fullSize).and_then([&](const cv::Mat& picture) {
            return resultFor(document, arguments).and_then([&](const Result& result) {
                return writeFile(arguments.output, drawPng(picture, result, arguments.overlays));
            });
        });
    });
    if (written) {
        return Exit::Done;
    }
    const Exit failed = complain(written.error(), file);
    return written.error().fault == Fault::NoSuchFrame ? Exit::WrongUsage : failed;
}

} // namespace arcuate::app
