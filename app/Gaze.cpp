#include "Output.h"

#include "gaze/Exports.h"

namespace arcuate::app {
namespace {

Outcome<> listFixations(const std::vector<Recording>& recordings, const Arguments& arguments) {
    Records records(arguments.json, {"recording", "x", "y", "start_ms", "duration_ms"});
    bool any = false;
    for (const Recording& recording : recordings) {
        const auto scanpath = scanpathOf(recording, arguments.staging);
        if (!scanpath) {
            return std::unexpected(scanpath.error());
        }
        for (const auto& [place, startMs, durationMs] : *scanpath) {
            records.add({{"recording", textOrNull(recording.name.toStdString())},
                         {"x", place.x},
                         {"y", place.y},
                         {"start_ms", startMs},
                         {"duration_ms", durationMs}});
            any = true;
        }
    }
    return any ? Outcome<>() : fail(Fault::NoFixationOnImage);
}

} // namespace

Exit runGaze(const Arguments& arguments) {
    const QString& file = arguments.paths.first();
    const auto listed = readRecordings(file).and_then(
        [&](const std::vector<Recording>& recordings) { return listFixations(recordings, arguments); });
    return listed ? Exit::Done : complain(listed.error(), file);
}

} // namespace arcuate::app
