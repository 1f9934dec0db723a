#pragma once

#include "report/Selection.h"

// The case's images on the page, each under its caption.
namespace arcuate {

/// Enough to read a report's smallest print when the PDF is enlarged.
constexpr int documentSide = 1400;

/// On black, at the top of the box; or that there is none of this side. Returns where the image lies.
QRectF writePhotograph(Page& page, const QRectF& box, const Case& study, const Pictures& pictures, Eye side,
                       std::optional<std::size_t> index);

/// The reader's annotations and outlines, over an image that is already drawn.
void paintMarks(QPainter& painter, const QRectF& imageRect, const Image& image, int frame, const Marks& marks,
                double lineWidth);
void writeMarks(Page& page, const QRectF& imageRect, const ReportContent& content, Figure figure);

/// Each eye's in its own column, or one above the other. With no reading, they fill the page and carry their scores.
void writeDocuments(Page& page, const ReportContent& content, const Selection& selection, const Pictures& pictures);

void writeAnnotated(Page& page, const ReportContent& content, const std::vector<Figure>& figures,
                    const Pictures& pictures);

/// A document's score, or why it has none; empty if there is nothing to say.
QString scoreLine(const ReportContent& content, std::size_t index);

} // namespace arcuate
