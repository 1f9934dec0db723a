#include "dicom/StreamNotes.h"

#include <QtEndian>

namespace arcuate::dicom {

namespace {

constexpr uchar endOfImage = 0xD9;

uchar byteAt(QByteArrayView bytes, qsizetype index) {
    return index < bytes.size() ? static_cast<uchar>(bytes[index]) : 0;
}

/// With its marker; empty if none begins here.
QByteArrayView segmentAt(QByteArrayView rest) {
    const qsizetype length = 2 + (byteAt(rest, 2) << 8) + byteAt(rest, 3);
    return byteAt(rest, 0) == 0xFF && length >= 4 && length <= rest.size() ? rest.first(length) : QByteArrayView();
}

/// Of the application segments, those that tell a decoder the colour model are cut to that.
QByteArray neededOf(QByteArrayView segment) {
    constexpr qsizetype jfifFields = 12;
    const uchar marker = byteAt(segment, 1);
    const QByteArrayView body = segment.sliced(4);
    if (marker == 0xE0 && body.startsWith(QByteArrayView("JFIF\0", 5)) && body.size() >= jfifFields) {
        return QByteArray("\xFF\xE0\x00\x10", 4) + body.first(jfifFields).toByteArray() + QByteArray(2, 0);
    }
    const bool colours = (marker == 0xEE && body.startsWith("Adobe") && body.size() == 12) ||
                         (marker == 0xE8 && body.startsWith("mrfx") && body.size() == 5);
    const bool note = (marker >= 0xE0 && marker <= 0xEF) || marker == 0xFE;
    return note && !colours ? QByteArray() : segment.toByteArray();
}

std::optional<QByteArray> plainJpeg(QByteArrayView stream) {
    QByteArray kept = stream.first(2).toByteArray();
    for (QByteArrayView rest = stream.sliced(2); rest.size() >= 2;) {
        const uchar next = byteAt(rest, 1);
        // In coded data, 0xFF comes only before a stuffed byte, a restart marker or more fill.
        if (byteAt(rest, 0) != 0xFF || next < 0x80 || (next >= 0xD0 && next <= 0xD7) || next == 0xFF) {
            const qsizetype end = rest.indexOf('\xFF', 1);
            kept += rest.left(end);
            rest = end < 0 ? QByteArrayView() : rest.sliced(end);
        } else if (next == endOfImage) {
            return kept + rest.first(2).toByteArray();
        } else if (const QByteArrayView segment = segmentAt(rest); !segment.isEmpty()) {
            kept += neededOf(segment);
            rest = rest.sliced(segment.size());
        } else {
            break;
        }
    }
    return std::nullopt;
}

/// Comments in a tile's header are counted in its length, so there they are blanked and not cut.
std::optional<QByteArray> plainJpeg2000(QByteArrayView stream) {
    constexpr uchar comment = 0x64;
    constexpr uchar startOfTile = 0x90;
    constexpr uchar startOfData = 0x93;
    QByteArray kept = stream.toByteArray();
    qsizetype tileEnd = 0;
    for (qsizetype place = 2; place >= 0 && place + 2 <= stream.size() && byteAt(stream, place) == 0xFF;) {
        const uchar marker = byteAt(stream, place + 1);
        const QByteArrayView segment = segmentAt(stream.sliced(place));
        if (marker == endOfImage) {
            return kept.first(place + 2);
        }
        if (marker == startOfData) {
            // A length of 0 means that the tile runs to the end.
            place = tileEnd > place ? tileEnd : stream.indexOf("\xFF\xD9", place);
        } else if (!segment.isEmpty()) {
            if (marker == startOfTile && segment.size() >= 10) {
                tileEnd = place + qFromBigEndian<quint32>(segment.data() + 6);
            } else if (marker == comment && segment.size() > 6) {
                std::fill_n(kept.begin() + place + 6, segment.size() - 6, ' ');
            }
            place += segment.size();
        } else {
            break;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<QByteArray> withoutNotes(QByteArrayView stream) {
    if (stream.startsWith("\xFF\xD8")) {
        return plainJpeg(stream);
    }
    const qsizetype start = stream.indexOf("\xFF\x4F\xFF\x51");
    return start < 0 ? std::nullopt : plainJpeg2000(stream.sliced(start));
}

} // namespace arcuate::dicom
