#pragma once

#include <QImage>
#include <QStringList>

#include <vector>

namespace arcuate {

/// A small chart in black on white.
struct Plot {
    struct Axis {
        QString title;
        double from = 0;
        double to = 1;
        int intervals = 5;
        /// If there are any, they replace the numbers, and stand at 0, 1, 2 and so on.
        QStringList categories;

        /// From a round number to a round number, taking in zero and the values.
        static Axis holding(const QString& title, const std::vector<double>& values);
        static Axis ofCategories(const QString& title, const QStringList& categories);
    };

    enum class Style : std::uint8_t { Line, MarkedLine, Bars };

    struct Series {
        /// For the legend, which leaves out a series with none.
        QString name;
        QList<QPointF> points;
        Style style = Style::Line;
    };

    QString title;
    Axis x;
    Axis y;
    std::vector<Series> series;
    bool diagonal = false;
};

/// Side by side.
QImage drawPlots(const std::vector<Plot>& plots);

} // namespace arcuate
