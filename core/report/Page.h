#pragma once

#include "drawing/Picture.h"

#include <QBuffer>
#include <QPageSize>
#include <QPdfWriter>

#include <functional>

namespace arcuate {

enum class TextStyle : std::uint8_t { Small, Body, Label, Subheading, Heading, Figure };

/// The present page of a PDF, measured in quarter points from the top left of its margins.
class Page {
public:
    static constexpr double unitsPerPoint = 4;
    static constexpr QColor ink{24, 26, 30};
    static constexpr QColor faint{96, 102, 112};
    static constexpr QColor hairline{200, 204, 210};
    static constexpr QColor tint{241, 244, 248};
    static constexpr QColor accent{12, 104, 176};
    static constexpr QColor caution{176, 84, 0};
    static constexpr double gap = 36;
    static constexpr double captionHeight = 52;
    /// Pixels a unit.
    static constexpr double photographDensity = 1.5;

    /// Puts on a new page whatever every page has, and returns the room that is left.
    using Dress = std::function<QRectF(Page&)>;

    /// Calls `fill` twice: once without pictures to count the pages, and then for good.
    static QByteArray compose(const QString& title, const QPageSize& paper, const Dress& dress,
                              const std::function<void(Page&)>& fill);

    [[nodiscard]] QRectF area() const;
    [[nodiscard]] QPainter& painter() { return painter_; }
    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] int count() const { return count_; }

    /// What is left of this page.
    [[nodiscard]] const QRectF& room() const { return room_; }
    void useTo(double y) { room_.setTop(y); }
    void skip(double height) { useTo(room_.top() + height); }
    /// Turns the page if less than this is left. Returns whether it did.
    bool need(double height);
    void turn();

    void setStyle(TextStyle style);
    [[nodiscard]] double heightOf(const QString& text, TextStyle style, double width);
    /// Wraps plain, selectable text inside the box, and returns where it ends.
    double write(const QRectF& box, const QString& text, TextStyle style, const QColor& colour = ink,
                 Qt::Alignment alignment = Qt::AlignLeft);
    /// Into the room, over as many pages as it takes.
    void flow(const QString& text, TextStyle style, const QColor& colour = ink, double indent = 0);
    /// A section's heading, on one page with that much of the section.
    void beginSection(const QString& heading, double followingHeight);
    /// One line, cut short to fit.
    void caption(const QRectF& box, const QString& text);

    void picture(const Picture& picture, const QRectF& frame, double density);
    void rule(double y);
    void outline(const QRectF& box);

private:
    Page(const QString& title, const QPageSize& paper, Dress dress, int count);

    QBuffer buffer_;
    QPdfWriter writer_{&buffer_};
    QPainter painter_;
    Dress dress_;
    QRectF room_;
    int number_ = 1;
    /// 0 while the pages are being counted.
    int count_;
};

inline QRectF withHeight(QRectF box, double height) {
    box.setHeight(height);
    return box;
}

inline QRectF below(QRectF box, double top) {
    box.setTop(top);
    return box;
}

/// One of a grid of equal cells, with gaps between them.
QRectF cell(const QRectF& box, QSize grid, int column, int row = 0);

} // namespace arcuate
