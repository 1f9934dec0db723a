#pragma once

#include "clinical/Result.h"

#include <QPainter>

namespace arcuate {

/// None has red, yellow or green, which already mean percentiles on OCT reports, and vanish on a retina.
enum class HeatColours : std::uint8_t {
    /// Violet to cyan.
    Attention,
    /// Pink to magenta.
    Gaze,
    /// Attention's blue below zero, and gaze's magenta above.
    Difference,
};

/// Scaled to its own peak.
void paintHeat(QPainter& painter, const QRectF& imageRect, const HeatMap& map, HeatColours colours, double opacity);

/// Lines at 30% and 60% of that peak. They tell heat from the colours of a report's own maps.
void paintContours(QPainter& painter, const QRectF& imageRect, const HeatMap& map, HeatColours colours, double opacity);

/// From least to most.
void paintHeatScale(QPainter& painter, const QRectF& box, HeatColours colours);

/// A legend on a dark label, in the top right of the area. The painter's font sets the size. Returns its bottom.
double paintHeatLegend(QPainter& painter, const QRectF& area, const QString& text, std::optional<HeatColours> colours);

} // namespace arcuate
