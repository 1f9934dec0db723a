#include "report/Page.h"

#include "drawing/Typeface.h"

#include <QTextOption>

namespace arcuate {
namespace {

QTextOption wrapping(Qt::Alignment alignment) {
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    return option;
}

QFont fontOf(TextStyle style) {
    switch (style) {
    case TextStyle::Small: return typeface(29);
    case TextStyle::Label: return typeface(34, QFont::DemiBold);
    case TextStyle::Heading: return typeface(60, QFont::DemiBold);
    case TextStyle::Figure: return typeface(96, QFont::DemiBold);
    case TextStyle::Body: break;
    }
    return typeface(36);
}

} // namespace

Page::Page(const QString& title) {
    buffer_.open(QIODevice::WriteOnly);
    writer_.setTitle(title);
    writer_.setCreator(QStringLiteral("Arcuate"));
    writer_.setResolution(static_cast<int>(72 * unitsPerPoint));
    writer_.setPageSize(QPageSize(QPageSize::A4));
    writer_.setPageMargins({13, 12, 13, 11}, QPageLayout::Millimeter);
    painter_.begin(&writer_);
}

QRectF Page::area() const {
    return {{}, QSizeF(writer_.width(), writer_.height())};
}

void Page::setStyle(TextStyle style) {
    painter_.setFont(fontOf(style));
}

double Page::heightOf(const QString& text, TextStyle style, double width) {
    setStyle(style);
    return painter_.boundingRect(QRectF(0, 0, width, area().height()), text, wrapping(Qt::AlignLeft)).height();
}

double Page::write(const QRectF& box, const QString& text, TextStyle style, const QColor& colour,
                   Qt::Alignment alignment) {
    const double height = heightOf(text, style, box.width());
    painter_.setPen(colour);
    painter_.drawText(box, text, wrapping(alignment));
    return box.top() + height;
}

void Page::rule(double y) {
    outline({0, y, area().width(), 0});
}

void Page::outline(const QRectF& box) {
    painter_.setPen(QPen(QColor(200, 204, 210), 2));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRect(box);
}

QByteArray Page::finish() {
    painter_.end();
    return buffer_.data();
}

} // namespace arcuate
