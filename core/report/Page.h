#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace arcuate {

enum class TextStyle : std::uint8_t { Small, Body, Label, Heading, Figure };

/// The present A4 page of a PDF, measured in quarter points from the top left of its margins.
class Page {
public:
    static constexpr double unitsPerPoint = 4;
    static constexpr QColor ink{24, 26, 30};
    static constexpr QColor faint{96, 102, 112};
    static constexpr QColor accent{12, 104, 176};
    static constexpr QColor caution{176, 84, 0};
    static constexpr double gap = 36;
    static constexpr double captionHeight = 52;
    /// Pixels a unit.
    static constexpr double photographDensity = 1.5;

    explicit Page(const QString& title);

    [[nodiscard]] QRectF area() const;
    [[nodiscard]] QPainter& painter() { return painter_; }

    void setStyle(TextStyle style);
    [[nodiscard]] double heightOf(const QString& text, TextStyle style, double width);
    /// Wraps plain, selectable text inside the box, and returns where it ends.
    double write(const QRectF& box, const QString& text, TextStyle style, const QColor& colour = ink,
                 Qt::Alignment alignment = Qt::AlignLeft);
    void rule(double y);
    void outline(const QRectF& box);
    /// Goes on to a new page.
    void turn() { number_ += writer_.newPage() ? 1 : 0; }
    [[nodiscard]] int number() const { return number_; }

    [[nodiscard]] QByteArray finish();

private:
    QBuffer buffer_;
    QPdfWriter writer_{&buffer_};
    QPainter painter_;
    int number_ = 1;
};

inline QRectF withHeight(QRectF box, double height) {
    box.setHeight(height);
    return box;
}

inline QRectF below(QRectF box, double top) {
    box.setTop(top);
    return box;
}

} // namespace arcuate
