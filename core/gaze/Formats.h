#pragma once

#include "clinical/Error.h"
#include "gaze/Recording.h"

#include <QStringList>

// The columns of each tracker's tables.
namespace arcuate {

/// How the rows that share a fixation's number give its place.
enum class Repeats : std::uint8_t {
    /// Each row is a video frame, in which the surface was found anew.
    MeanOnImage,
    /// The fixation grows from row to row.
    Last,
};

/// Columns are regular expressions over `Table::names`. A time's unit is the one that ends its name, if any does.
struct Format {
    QString x;
    QString y;
    QString time;
    /// Without it, the rows are samples.
    QString duration;
    Frame frame = Frame::ImageFractions;
    bool fromBottom = false;
    /// Absent where the export may be in milliseconds or in microseconds, and does not say.
    std::optional<double> msPerTime = 1;
    double msPerDuration = 1;

    // A table need not have these.
    QString fixationNumber;
    Repeats repeats = Repeats::Last;
    /// From 0 to 1.
    QString confidence;
    /// Together they name a recording.
    QStringList names;
    QString screenWidth;
    QString screenHeight;
};

/// The first column with such a name, or -1.
qsizetype findColumn(const QStringList& names, const QString& pattern);

/// The formats that a header has the columns for, the best first.
std::vector<Format> formatsFitting(const QStringList& names);

/// Why a known tracker's table with this header cannot be laid on an image, if it cannot.
std::optional<Error> refusalFor(const QStringList& names);

} // namespace arcuate
