#include "gaze/Exports.h"

#include "clinical/Codes.h"
#include "files/Files.h"
#include "gaze/EyeLink.h"
#include "gaze/TableExport.h"
#include "tables/Table.h"

#include <QFileInfo>

#include <format>

namespace arcuate {

Outcome<std::vector<Recording>> readRecordings(const QString& path) {
    return readText(path).and_then(
        [](const QString& text) { return isEyeLink(text) ? parseEyeLink(text) : parseTableExport(text); });
}

std::string digestOf(const Recording& recording) {
    return contentHash(recording.samples.empty() ? std::as_bytes(std::span(recording.fixations))
                                                 : std::as_bytes(std::span(recording.samples)));
}

QString fileOfSource(const QString& source) {
    for (qsizetype mark = source.indexOf(u'#'); mark >= 0; mark = source.indexOf(u'#', mark + 1)) {
        if (QFileInfo(source.first(mark)).isFile() && !QFileInfo::exists(source)) {
            return source.first(mark);
        }
    }
    return source;
}

Outcome<std::vector<NamedScanpath>> readScanpaths(const QString& source, const Staging& staging) {
    const QString path = fileOfSource(source);
    auto recordings = readRecordings(path);
    if (!recordings) {
        return std::unexpected(recordings.error());
    }
    if (path != source) {
        const QString name = source.sliced(path.size() + 1);
        std::erase_if(*recordings, [&](const Recording& recording) { return recording.name != name; });
        if (recordings->empty()) {
            return fail(Fault::NoSuchRecording, name.toStdString());
        }
    }
    std::vector<NamedScanpath> scanpaths;
    for (const Recording& recording : *recordings) {
        const auto scanpath = scanpathOf(recording, staging);
        if (!scanpath) {
            return std::unexpected(scanpath.error());
        }
        if (!scanpath->empty()) {
            scanpaths.push_back({.name = recording.name, .scanpath = *scanpath});
        }
    }
    if (scanpaths.empty()) {
        return fail(Fault::NoFixationOnImage);
    }
    return scanpaths;
}

QByteArray formatScanpaths(const std::vector<NamedScanpath>& scanpaths) {
    QList<QStringList> rows{{"recording", "x", "y", "start_ms", "duration_ms"}};
    for (const auto& [name, scanpath] : scanpaths) {
        for (const auto& [place, startMs, durationMs] : scanpath) {
            rows << QStringList{name, QString::number(place.x, 'f', 4), QString::number(place.y, 'f', 4),
                                QString::number(startMs, 'f', 0), QString::number(durationMs, 'f', 0)};
        }
    }
    return formatTable(rows);
}

QByteArray formatRecordings(const std::vector<Gaze>& recordings) {
    std::vector<NamedScanpath> scanpaths;
    scanpaths.reserve(recordings.size());
    for (const Gaze& gaze : recordings) {
        const std::string name = std::format("{} {}: {}", code(gaze.source), scanpaths.size() + 1, gaze.reader);
        scanpaths.push_back({QString::fromStdString(name), gaze.scanpath});
    }
    return formatScanpaths(scanpaths);
}

} // namespace arcuate
