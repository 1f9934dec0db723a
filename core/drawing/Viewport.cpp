#include "drawing/Viewport.h"

#include <algorithm>

namespace arcuate {
namespace {

double clampCentre(double centre, double areaLength, double imageLength) {
    const double half = std::min(0.5, areaLength / imageLength / 2);
    return std::clamp(centre, half, 1 - half);
}

} // namespace

QRectF regionIn(const QRectF& imageRect, const Region& region) {
    return {imageRect.x() + (region.x * imageRect.width()), imageRect.y() + (region.y * imageRect.height()),
            region.width * imageRect.width(), region.height * imageRect.height()};
}

QPointF pointIn(const QRectF& imageRect, Point point) {
    return imageRect.topLeft() + QPointF(point.x * imageRect.width(), point.y * imageRect.height());
}

QRectF fitIn(const QRectF& box, double aspect) {
    QRectF fitted({}, QSizeF(aspect, 1).scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    return fitted;
}

QRectF Framing::place(const Viewport& view) const {
    const QSizeF size = fitIn({{}, area}, aspect).size() * view.zoom;
    const QPointF centre(clampCentre(view.centre.x(), area.width(), size.width()),
                         clampCentre(view.centre.y(), area.height(), size.height()));
    return {{(area.width() / 2) - (centre.x() * size.width()), (area.height() / 2) - (centre.y() * size.height())},
            size};
}

Viewport Framing::clamped(Viewport view) const {
    view.zoom = std::clamp(view.zoom, 1.0, Viewport::mostZoom);
    const QRectF image = place(view);
    view.centre = {((area.width() / 2) - image.x()) / image.width(),
                   ((area.height() / 2) - image.y()) / image.height()};
    return view;
}

Viewport Framing::zoomed(const Viewport& view, double factor, QPointF anchor) const {
    const double zoom = std::clamp(view.zoom * factor, 1.0, Viewport::mostZoom);
    const QPointF fromMiddle = anchor - QRectF({}, area).center();
    return panned({.zoom = zoom, .centre = clamped(view).centre}, fromMiddle * (1 - (zoom / view.zoom)));
}

Viewport Framing::panned(const Viewport& view, QPointF distance) const {
    const QSizeF size = place(view).size();
    return clamped({.zoom = view.zoom,
                    .centre = view.centre - QPointF(distance.x() / size.width(), distance.y() / size.height())});
}

Viewport Framing::showing(const Region& region) const {
    const QSizeF whole = regionIn(place({}), region).size();
    return clamped({.zoom = std::min(area.width() / whole.width(), area.height() / whole.height()),
                    .centre = regionIn({0, 0, 1, 1}, region).center()});
}

} // namespace arcuate
