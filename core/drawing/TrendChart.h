#pragma once

#include "clinical/Trend.h"

#include <QPainter>

namespace arcuate {

struct TrendColours {
    QColor text;
    QColor faint;
    QColor grid;
    /// Of OD's circles and OS's squares.
    QColor right;
    QColor left;
};

/// Side by side, on one span of time. Where the device changed, the line breaks at a dashed mark, and the legend names
/// the new one. The painter's font sets the size.
void paintTrends(QPainter& painter, const QRectF& box, std::span<const Trend> trends, const TrendColours& colours);

/// A sentence for each change of device.
QStringList deviceChanges(std::span<const Trend> trends);

} // namespace arcuate
