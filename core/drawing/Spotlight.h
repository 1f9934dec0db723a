#pragma once

#include "drawing/Picture.h"

namespace arcuate {

/// A picture that is too blurred to read, except around one point.
class Spotlight {
public:
    Spotlight() = default;
    /// To be drawn at `size` units, with `density` pixels each.
    Spotlight(const Picture& picture, QSizeF size, double density);

    /// `centre` is in fractions of the picture; without it, everything is blurred.
    void paint(QPainter& painter, QPointF corner, std::optional<Point> centre) const;

private:
    QImage sharp_;
    QImage blurred_;
};

} // namespace arcuate
