#include "drawing/TrendChart.h"

#include "wording/ReadingWording.h"
#include "wording/Wording.h"

#include <ranges>

namespace arcuate {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(TrendChart)
};

double dayOf(Date date) {
    return static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count());
}

std::vector<Trend::Sample> samplesOf(std::span<const Trend> trends) {
    std::vector<Trend::Sample> all;
    for (const Trend& trend : trends) {
        all.append_range(trend.right);
        all.append_range(trend.left);
    }
    return all;
}

struct Scale {
    double from = 0;
    double to = 1;
    double step = 0.5;
};

/// The usual clinical range, widened as needed, so that a small change never fills the chart.
Scale scaleOf(const Trend& trend) {
    Scale scale;
    if (trend.measure == Measure::Pressure) {
        scale = {.from = 10, .to = 30, .step = 10};
    } else if (trend.measure == Measure::FieldDeviation) {
        scale = {.from = -10, .to = 0, .step = 5};
    } else if (trend.measure) {
        scale = {.from = 60, .to = 100, .step = 20};
    }
    for (const Trend::Sample& sample : samplesOf({&trend, 1})) {
        scale.from = std::min(scale.from, std::floor(sample.value / scale.step) * scale.step);
        scale.to = std::max(scale.to, std::ceil((sample.value / scale.step) - 1e-6) * scale.step);
    }
    scale.step *= std::ceil((scale.to - scale.from) / scale.step / 4);
    return scale;
}

void paintMarker(QPainter& painter, QPointF centre, Eye eye, double unit, const QColor& colour) {
    const double radius = unit / 5;
    // OS is hollow and larger, so that equal values both show.
    painter.setPen(QPen(colour, unit / 11));
    painter.setBrush(eye == Eye::Right ? QBrush(colour) : QBrush());
    if (eye == Eye::Right) {
        painter.drawEllipse(centre, 0.8 * radius, 0.8 * radius);
    } else {
        painter.drawRect(QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius)));
    }
}

class Chart {
public:
    Chart(QPainter& painter, const QRectF& box, const Trend& trend, const TrendColours& colours, Date first, Date last)
        : painter_(painter), trend_(trend), colours_(colours), first_(first), last_(last), box_(box),
          unit_(QFontMetricsF(painter.font(), painter.device()).height()),
          area_(box.adjusted(1.7 * unit_, 1.7 * unit_, -0.4 * unit_, -1.4 * unit_)), scale_(scaleOf(trend)) {}

    void paint() {
        painter_.setPen(colours_.text);
        painter_.drawText(box_, Qt::AlignTop, ReadingWording::title(trend_));
        if (trend_.right.empty() && trend_.left.empty()) {
            painter_.setPen(colours_.faint);
            painter_.drawText(area_, Qt::AlignCenter | Qt::TextWordWrap, Words::tr("None entered"));
            return;
        }
        paintAxes();
        paintSeries(Eye::Left, colours_.left);
        paintSeries(Eye::Right, colours_.right);
    }

private:
    [[nodiscard]] double yOf(double value) const {
        return std::lerp(area_.bottom(), area_.top(), (value - scale_.from) / (scale_.to - scale_.from));
    }

    [[nodiscard]] QPointF place(const Trend::Sample& sample) const {
        const double share =
            first_ == last_ ? 0.5 : (dayOf(sample.date) - dayOf(first_)) / (dayOf(last_) - dayOf(first_));
        return {std::lerp(area_.left() + (unit_ / 2), area_.right() - (unit_ / 2), share), yOf(sample.value)};
    }

    void paintAxes() {
        for (int line = 0; scale_.from + (line * scale_.step) <= scale_.to; ++line) {
            const double value = scale_.from + (line * scale_.step);
            painter_.setPen(QPen(colours_.grid, unit_ / 16));
            painter_.drawLine(QLineF(area_.left(), yOf(value), area_.right(), yOf(value)));
            painter_.setPen(colours_.faint);
            painter_.drawText(QRectF(box_.left(), yOf(value) - unit_, 1.45 * unit_, 2 * unit_),
                              Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, Wording::number(value));
        }
        const QRectF dates(area_.left(), box_.top(), area_.width(), box_.height());
        const bool roomy =
            painter_.boundingRect(dates, 0, Wording::month(first_) + Wording::month(last_)).width() + unit_ <
            dates.width();
        const auto label = [&](Date date) {
            return roomy ? Wording::month(date) : QString::number(static_cast<int>(date.year()));
        };
        painter_.drawText(dates, Qt::AlignBottom | (first_ == last_ ? Qt::AlignHCenter : Qt::AlignLeft), label(first_));
        if (first_ != last_) {
            painter_.drawText(dates, Qt::AlignBottom | Qt::AlignRight, label(last_));
        }
    }

    void paintSeries(Eye eye, const QColor& colour) {
        for (const auto& [before, after] : trend_.of(eye) | std::views::pairwise) {
            const QLineF line(place(before), place(after));
            if (after.newDevice) {
                painter_.setPen(QPen(colours_.faint, unit_ / 14, Qt::DashLine));
                painter_.drawLine(QLineF(line.center().x(), area_.top(), line.center().x(), area_.bottom()));
            } else {
                painter_.setPen(QPen(colour, unit_ / 11));
                painter_.drawLine(line);
            }
        }
        for (const Trend::Sample& sample : trend_.of(eye)) {
            paintMarker(painter_, place(sample), eye, unit_, colour);
        }
    }

    QPainter& painter_;
    const Trend& trend_;
    TrendColours colours_;
    Date first_;
    Date last_;
    QRectF box_;
    double unit_;
    QRectF area_;
    Scale scale_;
};

void paintLegend(QPainter& painter, QRectF row, const TrendColours& colours) {
    const QFontMetricsF font(painter.font(), painter.device());
    for (const auto& [eye, colour] : {std::pair(Eye::Right, colours.right), {Eye::Left, colours.left}}) {
        paintMarker(painter, {row.left() + (font.height() / 3), row.center().y()}, eye, font.height(), colour);
        row.setLeft(row.left() + font.height());
        painter.drawText(row, Qt::AlignVCenter, Wording::describe(eye));
        row.setLeft(row.left() + font.horizontalAdvance(Wording::describe(eye)) + font.height());
    }
}

} // namespace

void paintTrends(QPainter& painter, const QRectF& box, std::span<const Trend> trends, const TrendColours& colours) {
    const std::vector<Trend::Sample> samples = samplesOf(trends);
    const auto [first, last] = samples.empty() ? std::ranges::minmax_result<Trend::Sample>()
                                               : std::ranges::minmax(samples, {}, &Trend::Sample::date);
    const double unit = QFontMetricsF(painter.font(), painter.device()).height();
    QRectF cell(box.topLeft(), QSizeF(((box.width() + unit) / std::max(1.0, static_cast<double>(trends.size()))) - unit,
                                      box.height() - (1.4 * unit)));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Trend& trend : trends) {
        Chart(painter, cell, trend, colours, first.date, last.date).paint();
        cell.translate(cell.width() + unit, 0);
    }
    paintLegend(painter, {box.left(), box.bottom() - unit, box.width(), unit}, colours);
    painter.restore();
}

QStringList deviceChanges(std::span<const Trend> trends) {
    QStringList lines;
    for (const Trend::Sample& sample : samplesOf(trends)) {
        if (sample.newDevice) {
            lines << Words::tr("New device from %1: %2.")
                         .arg(Wording::date(sample.date), QString::fromStdString(sample.device));
        }
    }
    lines.removeDuplicates();
    return lines;
}

} // namespace arcuate
