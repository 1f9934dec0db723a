// Where files come from: folders, zip files and DICOM discs. A zip's member is named "study.zip/folder/member".
#pragma once

#include "clinical/Error.h"

#include <QStringList>

namespace arcuate {

/// The files at or under each path, spelt as the path was, in natural order. A path that is missing or cannot be
/// listed is kept, so that opening it reports the cause.
QStringList filesOnDisk(const QStringList& paths);

/// The same, with each zip file's members in its place, and with what a DICOMDIR among the paths lists.
QStringList findFiles(const QStringList& paths);

/// The file on the disk that holds an input.
QString containerOf(const QString& path);

bool isDiscIndex(const QString& path);

/// As `readStart`, and for a member too.
Outcome<QByteArray> readInputStart(const QString& path, qint64 count);
Outcome<QByteArray> readInput(const QString& path);

/// Fails for a zip file that does not open, and a DICOMDIR that lacks some of its files.
Outcome<> checkContainer(const QString& path);

} // namespace arcuate
