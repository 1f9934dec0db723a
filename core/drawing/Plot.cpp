#include "drawing/Plot.h"

#include "drawing/Typeface.h"

#include <QPainter>

#include <array>
#include <ranges>

namespace arcuate {
namespace {

constexpr QSize panel(420, 410);
constexpr QMarginsF margins(66, 40, 22, 52);
constexpr int density = 2;

constexpr QColor ink(24, 26, 30);
constexpr QColor faint(130, 136, 146);
constexpr QColor grid(228, 230, 234);
/// Okabe and Ito's colours, which the colour-blind can tell apart.
constexpr std::array palette{QColor(0, 114, 178),   QColor(213, 94, 0),  QColor(0, 158, 115),
                             QColor(204, 121, 167), QColor(230, 159, 0), QColor(86, 180, 233)};

struct Tick {
    double value;
    QString label;
};

std::vector<Tick> ticksOf(const Plot::Axis& axis) {
    std::vector<Tick> ticks;
    for (const auto& [place, category] : std::views::enumerate(axis.categories)) {
        ticks.push_back({.value = static_cast<double>(place), .label = category});
    }
    for (int step = 0; axis.categories.isEmpty() && step <= axis.intervals; ++step) {
        const double value = std::round(std::lerp(axis.from, axis.to, 1.0 * step / axis.intervals) * 1e9) / 1e9;
        ticks.push_back({.value = value, .label = QString::number(value)});
    }
    return ticks;
}

class PlotPainter {
public:
    PlotPainter(QPainter& painter, const QRectF& box, const Plot& plot)
        : painter_(painter), box_(box), area_(box.marginsRemoved(margins)), plot_(plot) {}

    void paint() {
        paintAxes();
        if (plot_.diagonal) {
            painter_.setPen(QPen(faint, 1, Qt::DashLine));
            painter_.drawLine(area_.bottomLeft(), area_.topRight());
        }
        for (const auto& [index, series] : std::views::enumerate(plot_.series)) {
            const QColor colour = palette.at(index % palette.size());
            paintSeries(series, colour);
            if (!series.name.isEmpty()) {
                painter_.setPen(colour);
                const auto below = static_cast<double>(std::ssize(plot_.series) - 1 - index);
                painter_.drawText(area_.adjusted(0, 0, -8, -6 - (17 * below)), Qt::AlignRight | Qt::AlignBottom,
                                  series.name);
            }
        }
    }

private:
    [[nodiscard]] QPointF place(QPointF point) const {
        return {area_.left() + ((point.x() - plot_.x.from) / (plot_.x.to - plot_.x.from) * area_.width()),
                area_.bottom() - ((point.y() - plot_.y.from) / (plot_.y.to - plot_.y.from) * area_.height())};
    }

    void paintAxes() {
        painter_.setPen(ink);
        painter_.setFont(typeface(14, QFont::DemiBold));
        painter_.drawText(QPointF(area_.left(), area_.top() - 14), plot_.title);
        painter_.setFont(typeface(12));
        painter_.drawText(QRectF(area_.left(), box_.bottom() - 28, area_.width(), 20), Qt::AlignCenter, plot_.x.title);
        painter_.save();
        painter_.translate(box_.left() + 4, area_.bottom());
        painter_.rotate(-90);
        painter_.drawText(QRectF(0, 0, area_.height(), 20), Qt::AlignCenter, plot_.y.title);
        painter_.restore();
        for (const auto& [value, label] : ticksOf(plot_.x)) {
            painter_.drawText(QRectF(place({value, 0}).x() - 60, area_.bottom() + 4, 120, 18), Qt::AlignCenter, label);
        }
        for (const auto& [value, label] : ticksOf(plot_.y)) {
            const double y = place({0, value}).y();
            painter_.setPen(value == 0 ? faint : grid);
            painter_.drawLine(QLineF(area_.left(), y, area_.right(), y));
            painter_.setPen(ink);
            painter_.drawText(QRectF(box_.left(), y - 9, margins.left() - 6, 18), Qt::AlignRight | Qt::AlignVCenter,
                              label);
        }
    }

    void paintSeries(const Plot::Series& series, const QColor& colour) {
        painter_.setPen(QPen(colour, 1.8));
        painter_.setBrush(colour);
        QPolygonF line;
        for (const QPointF& point : series.points) {
            line << place(point);
            if (series.style == Plot::Style::Bars) {
                painter_.fillRect(
                    QRectF(place({point.x() - 0.25, 0}), place({point.x() + 0.25, point.y()})).normalized(), colour);
            } else if (series.style == Plot::Style::MarkedLine) {
                painter_.drawEllipse(line.last(), 2.5, 2.5);
            }
        }
        if (series.style != Plot::Style::Bars) {
            painter_.drawPolyline(line);
        }
    }

    QPainter& painter_;
    QRectF box_;
    QRectF area_;
    const Plot& plot_;
};

} // namespace

Plot::Axis Plot::Axis::holding(const QString& title, const std::vector<double>& values) {
    const double least = std::ranges::fold_left(values, 0.0, std::ranges::min);
    const double most = std::ranges::fold_left(values, least + 1e-3, std::ranges::max);
    const double range = std::max(most, 0.0) - least;
    double step = std::pow(10, std::floor(std::log10(range)));
    if (range / step < 2) {
        step /= 5;
    } else if (range / step < 5) {
        step /= 2;
    }
    const double first = std::floor(least / step);
    const double last = std::max(std::ceil(most / step), 0.0);
    return {.title = title, .from = first * step, .to = last * step, .intervals = static_cast<int>(last - first)};
}

Plot::Axis Plot::Axis::ofCategories(const QString& title, const QStringList& categories) {
    return {.title = title, .from = -0.6, .to = static_cast<double>(categories.size()) - 0.4, .categories = categories};
}

QImage drawPlots(const std::vector<Plot>& plots) {
    QImage image(QSize(panel.width() * static_cast<int>(plots.size()), panel.height()) * density, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(density, density);
    QRectF box({}, panel);
    for (const Plot& plot : plots) {
        PlotPainter(painter, box, plot).paint();
        box.translate(panel.width(), 0);
    }
    painter.end();
    return image;
}

} // namespace arcuate
