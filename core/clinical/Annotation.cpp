#include "clinical/Annotation.h"

#include "clinical/Outlines.h"

namespace arcuate {

std::vector<Point> Annotation::path() const {
    if (kind != Kind::Ellipse) {
        return points;
    }
    Outline closed = ellipseIn(bounds(points));
    closed.push_back(closed.front());
    return closed;
}

Length lengthOf(const Annotation& calliper, const Image& image, const std::optional<Disc>& disc) {
    const double widths = distance(calliper.points.front(), calliper.points.back(), image.aspect());
    if (image.widthMm) {
        return {.value = widths * *image.widthMm, .unit = Length::Unit::Millimetres};
    }
    if (disc && calliper.frame == 0) {
        return {.value = widths * image.aspect() / bounds(disc->margin).height, .unit = Length::Unit::DiscDiameters};
    }
    return {.value = widths, .unit = Length::Unit::ImageWidths};
}

} // namespace arcuate
