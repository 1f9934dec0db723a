#pragma once

#include <QFont>

namespace arcuate {

/// The one typeface of the window and the page. Other scripts fall back to the system's fonts.
inline QFont typeface(int pixelSize, QFont::Weight weight = QFont::Normal) {
    QFont font(QStringLiteral("IBM Plex Sans"));
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    // A ligature would hide "Griffith" from a search of the PDF.
    font.setFeature("liga", 0);
    return font;
}

} // namespace arcuate
