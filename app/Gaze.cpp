#include "Output.h"
#include "gaze/Exports.h"

namespace arcuate::app {

Exit runGaze(const Arguments& arguments) {
    Staging staging = arguments.staging;
    if (!arguments.image.isEmpty()) {
        const auto document = Document::open(arguments.image);
        if (!document) {
            return complain(document.error(), arguments.image);
        }
        staging.image = QSizeF(document->header().aspect(), 1);
    }
    const auto scanpaths = readScanpaths(arguments.paths.first(), staging);
    if (!scanpaths) {
        return complain(scanpaths.error(), arguments.paths.first());
    }
    Records records(arguments.json, {"recording", "x", "y", "start_ms", "duration_ms"});
    for (const auto& [name, scanpath] : *scanpaths) {
        for (const auto& [place, startMs, durationMs] : scanpath) {
            records.add({{"recording", textOrNull(name.toStdString())},
                         {"x", place.x},
                         {"y", place.y},
                         {"start_ms", startMs},
                         {"duration_ms", durationMs}});
        }
    }
    return Exit::Done;
}

} // namespace arcuate::app
