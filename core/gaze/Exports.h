#pragma once

#include "gaze/Staging.h"

#include <QByteArray>

namespace arcuate {

/// The recordings in an eye tracker's export, of which there is at least one. The content tells the format.
Outcome<std::vector<Recording>> readRecordings(const QString& path);

/// Equal for the same recording, in whatever file.
std::string digestOf(const Recording& recording);

struct NamedScanpath {
    QString name;
    Scanpath scanpath;
};

/// Those recordings of an export that have fixations on the image, of which there is at least one. `FILE#NAME` takes
/// only the recording of that name.
Outcome<std::vector<NamedScanpath>> readScanpaths(const QString& source, const Staging& staging);

/// The file that such a source names.
QString fileOfSource(const QString& source);

/// As the plain table.
QByteArray formatScanpaths(const std::vector<NamedScanpath>& scanpaths);

/// The same, with each named by its source, number and reader.
QByteArray formatRecordings(const std::vector<Gaze>& recordings);

} // namespace arcuate
