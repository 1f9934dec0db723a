#pragma once

#include "imaging/Pixels.h"

// Poppler parses files from outside and is GPL, so it runs in a child process with a time limit.
namespace arcuate {

struct PdfPage {
    /// Counted from 0.
    int index = 0;
    /// Of the whole document.
    int pageCount = 1;
    QSizeF points;
    /// Whether the document is one of our own reports.
    bool byArcuate = false;

    /// In pixels at 300 dpi, or less for a page as large as a poster, which scanners and converters often declare.
    [[nodiscard]] QSize ownSize() const;
};

bool startsLikePdf(QByteArrayView start);

Outcome<PdfPage> measurePdf(const QByteArray& bytes, int index = 0);

/// Draws `area` of the page as if all of it were `pageWidth` pixels wide.
Outcome<cv::Mat> renderPdf(const QByteArray& bytes, const PdfPage& page, int pageWidth, QRect area);

} // namespace arcuate
