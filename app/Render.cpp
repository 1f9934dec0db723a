#include "Output.h"

#include "drawing/Overlays.h"
#include "drawing/Plate.h"
#include "drawing/Typeface.h"
#include "files/Files.h"
#include "gaze/Exports.h"
#include "gaze/Heat.h"
#include "imaging/PictureFile.h"
#include "wording/GazeWording.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

#include <QFileInfo>

#include <ranges>

namespace arcuate::app {
namespace {

Outcome<Result> resultFor(const Document& document, const Arguments& arguments) {
    if (!arguments.overlays.contains("attention") && !arguments.overlays.contains("outlines")) {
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

Outcome<std::vector<NamedScanpath>> gazeFor(const cv::Mat& picture, const Arguments& arguments) {
    Staging staging = arguments.staging;
    staging.image = QSizeF(picture.cols, picture.rows);
    return arguments.gaze.isEmpty() ? std::vector<NamedScanpath>() : readScanpaths(arguments.gaze, staging);
}

Plate gazePlate(const std::vector<NamedScanpath>& gaze, double aspect, const Arguments& arguments) {
    const Scanpath all =
        gaze | std::views::transform(&NamedScanpath::scanpath) | std::views::join | std::ranges::to<std::vector>();
    const QString file = QFileInfo(fileOfSource(arguments.gaze)).fileName();
    if (arguments.overlays.contains("scanpath")) {
        const auto& [name, scanpath] = gaze.front();
        return {.style = Plate::Style::Path,
                .legend =
                    Console::tr("Gaze from %1: %2").arg((file + u' ' + name).trimmed(), GazeWording::extent(scanpath)),
                .scanpath = scanpath};
    }
    const QString source = gaze.size() == 1
                               ? (file + u' ' + gaze.front().name).trimmed()
                               : Console::tr("%1 recordings of %2, pooled").arg(QString::number(gaze.size()), file);
    return {.style = Plate::Style::Heat,
            .legend = Console::tr("Gaze from %1: %2").arg(source, GazeWording::extent(all)),
            .heat = heatOf(all, aspect)};
}

QByteArray drawPng(const cv::Mat& picture, const Result& result, const std::vector<NamedScanpath>& gaze,
                   const Arguments& arguments) {
    QImage canvas = toQImage(picture).convertToFormat(QImage::Format_RGB32);
    QPainter painter(&canvas);
    painter.setFont(typeface(std::max(10, canvas.width() / 140)));
    const bool attention = arguments.overlays.contains("attention");
    paintOverlays(painter, canvas.rect(), result,
                  {.attention = attention, .outlines = arguments.overlays.contains("outlines")},
                  std::max(1.0, canvas.width() / 600.0));
    QRectF legends = canvas.rect();
    if (!gaze.empty()) {
        const Plate plate = gazePlate(gaze, picture.size().aspectRatio(), arguments);
        paintPlate(painter, canvas.rect(), plate);
        legends.setTop(paintHeatLegend(painter, legends, plate.legend, plate.scale()));
    }
    // The picture travels without the message, so it must itself say what a starter model is.
    if (attention && result.sheet && !result.withheld) {
        paintHeatLegend(painter, legends, ScoreWording::attentionLegend(result), HeatColours::Attention);
    }
    painter.end();
    // Qt reads PNG "quality" as light compression, which is several times quicker for a tenth more bytes.
    return encodePicture(canvas, "png", 80);
}

} // namespace

Exit runRender(const Arguments& arguments) {
    if (wouldOverwrite(arguments.output, arguments.paths + QStringList{arguments.gaze})) {
        return Exit::WrongUsage;
    }
    if (arguments.overlays.contains("scanpath") && arguments.gaze.isEmpty()) {
        say(Console::tr("A scanpath needs --gaze FILE."));
        return Exit::WrongUsage;
    }
    QString culprit = arguments.paths.first();
    const auto written = Document::open(culprit).and_then([&](const Document& document) {
        return document.decode(arguments.frame - 1, fullSize).and_then([&](const cv::Mat& picture) -> Outcome<> {
            const auto gaze = gazeFor(picture, arguments);
            if (!gaze) {
                culprit = arguments.gaze;
                return std::unexpected(gaze.error());
            }
            return resultFor(document, arguments).and_then([&](const Result& result) {
                return writeFile(arguments.output, drawPng(picture, result, *gaze, arguments));
            });
        });
    });
    if (written) {
        return Exit::Done;
    }
    const Exit failed = complain(written.error(), culprit);
    return written.error().fault == Fault::NoSuchFrame ? Exit::WrongUsage : failed;
}

} // namespace arcuate::app
