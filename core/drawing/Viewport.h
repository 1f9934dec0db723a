#pragma once

#include "clinical/Result.h"

#include <QRectF>

namespace arcuate {

/// Which part of an image an area shows, independent of the area's size.
struct Viewport {
    static constexpr double mostZoom = 32;

    /// 1 fits the whole image.
    double zoom = 1;
    /// The point of the image, in fractions, at the middle of the area.
    QPointF centre{0.5, 0.5};

    bool operator==(const Viewport&) const = default;
};

/// An image of some shape, shown in an area of some size.
struct Framing {
    QSizeF area;
    /// Width over height.
    double aspect = 1;

    /// Where the whole image lies, in the area's coordinates.
    [[nodiscard]] QRectF place(const Viewport& view) const;
    /// Keeps the zoom in range, and leaves no more of the area empty than it must.
    [[nodiscard]] Viewport clamped(Viewport view) const;
    /// The point under `anchor` stays where it is.
    [[nodiscard]] Viewport zoomed(const Viewport& view, double factor, QPointF anchor) const;
    [[nodiscard]] Viewport panned(const Viewport& view, QPointF distance) const;
    [[nodiscard]] Viewport showing(const Region& region) const;
};

/// A region of an image that is drawn at `imageRect`.
QRectF regionIn(const QRectF& imageRect, const Region& region);

QPointF pointIn(const QRectF& imageRect, Point point);

/// The largest rectangle of that shape, centred in the box.
QRectF fitIn(const QRectF& box, double aspect);

} // namespace arcuate
