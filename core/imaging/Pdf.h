#pragma once

#include "imaging/PictureFile.h"

// Poppler parses files from outside and is GPL, so it runs in a child process with a time limit.
namespace arcuate {

/// The resolution that defines a page's "own size" in pixels.
constexpr double pdfDotsPerInch = 300;

bool startsLikePdf(QByteArrayView start);

/// The size of one page, counted from 0, and the number of pages.
Outcome<Extent> measurePdf(const QByteArray& bytes, int page = 0);

/// Draws `area` of a page that has been scaled to `scale` times its own size.
Outcome<cv::Mat> renderPdf(const QByteArray& bytes, int page, double scale, QRect area);

} // namespace arcuate
