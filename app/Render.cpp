#include "Output.h"

#include "drawing/Overlays.h"
#include "files/Files.h"
#include "imaging/PictureFile.h"
#include "wording/Wording.h"

namespace arcuate::app {
namespace {

Outcome<HeatMap> attentionOn(const Document& document, const Arguments& arguments) {
    if (!arguments.attention) {
        return {};
    }
    if (arguments.frame != 1) {
        say(Console::tr("No overlay is drawn: only the first frame is scored."));
        return {};
    }
    return Analyser::load(arguments.analysis)
        .and_then([&](const Analyser& analyser) {
            return examine(document).and_then([&](const Examined& examined) {
                return analyser.analyse({.images = {examined.image}}, std::array{analyser.prepare(examined)});
            });
        })
        .transform([](const std::vector<Result>& results) {
            if (const auto withheld = results.front().withheld) {
                say(Console::tr("No overlay is drawn. %1").arg(Wording::describe(*withheld)));
            }
            return results.front().attention;
        });
}

QByteArray drawPng(const cv::Mat& picture, const HeatMap& attention) {
    QImage canvas = toQImage(picture).convertToFormat(QImage::Format_RGB32);
    QPainter painter(&canvas);
    paintAttention(painter, canvas.rect(), attention, defaultOverlayOpacity, std::max(1.0, canvas.width() / 600.0));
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
            return attentionOn(document, arguments).and_then([&](const HeatMap& attention) {
                return writeFile(arguments.output, drawPng(picture, attention));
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
