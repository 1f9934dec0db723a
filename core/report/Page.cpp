#include "report/Page.h"

#include "drawing/Typeface.h"

#include <QTextLayout>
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
    case TextStyle::Subheading: return typeface(48, QFont::DemiBold);
    case TextStyle::Heading: return typeface(60, QFont::DemiBold);
    case TextStyle::Figure: return typeface(96, QFont::DemiBold);
    case TextStyle::Body: break;
    }
    return typeface(36);
}

} // namespace

QByteArray Page::compose(const QString& title, const QPageSize& paper, const Dress& dress,
                         const std::function<void(Page&)>& fill) {
    Page rehearsal(title, paper, dress, 0);
    fill(rehearsal);
    Page page(title, paper, dress, rehearsal.number());
    fill(page);
    page.painter_.end();
    return page.buffer_.data();
}

Page::Page(const QString& title, const QPageSize& paper, Dress dress, int count)
    : dress_(std::move(dress)), count_(count) {
    buffer_.open(QIODevice::WriteOnly);
    writer_.setTitle(title);
    writer_.setCreator(QStringLiteral("Arcuate"));
    writer_.setResolution(static_cast<int>(72 * unitsPerPoint));
    writer_.setPageSize(paper);
    writer_.setPageMargins({13, 12, 13, 11}, QPageLayout::Millimeter);
    painter_.begin(&writer_);
    room_ = dress_(*this);
}

bool Page::need(double height) {
    const bool lacking = height > room_.height();
    if (lacking) {
        turn();
    }
    return lacking;
}

void Page::turn() {
    writer_.newPage();
    ++number_;
    room_ = dress_(*this);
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

void Page::flow(const QString& text, TextStyle style, const QColor& colour, double indent) {
    if (text.isEmpty()) {
        return;
    }
    for (const QString& paragraph : text.split(u'\n')) {
        QTextLayout layout(paragraph, fontOf(style), &writer_);
        layout.setTextOption(wrapping(Qt::AlignLeft));
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(room_.width() - indent);
        }
        layout.endLayout();
        for (int index = 0; index < layout.lineCount(); ++index) {
            const QTextLine line = layout.lineAt(index);
            need(line.height());
            painter_.setPen(colour);
            line.draw(&painter_, room_.topLeft() + QPointF(indent, 0));
            skip(line.height());
        }
    }
}

void Page::beginSection(const QString& heading, double followingHeight) {
    constexpr double headingHeight = 84;
    need(headingHeight + followingHeight);
    write(room_, heading, TextStyle::Subheading, accent);
    skip(headingHeight);
}

void Page::caption(const QRectF& box, const QString& text) {
    setStyle(TextStyle::Label);
    write(box, painter_.fontMetrics().elidedText(text, Qt::ElideRight, qFloor(box.width()) - 2), TextStyle::Label);
}

void Page::picture(const Picture& picture, const QRectF& frame, double density) {
    if (count_ > 0) {
        picture.paint(painter_, frame, frame, density);
    }
}

void Page::rule(double y) {
    outline({0, y, area().width(), 0});
}

void Page::outline(const QRectF& box) {
    painter_.setPen(QPen(hairline, 2));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRect(box);
}

QRectF cell(const QRectF& box, QSize grid, int column, int row) {
    constexpr double gap = Page::gap;
    const QSizeF size(((box.width() + gap) / grid.width()) - gap, ((box.height() + gap) / grid.height()) - gap);
    return {box.topLeft() + QPointF(column * (size.width() + gap), row * (size.height() + gap)), size};
}

} // namespace arcuate
