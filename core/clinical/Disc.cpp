#include "clinical/Disc.h"

#include <algorithm>
#include <cmath>

namespace arcuate {
namespace {

using Axis = double Point::*;

struct Span {
    double from = 0;
    double to = 0;
};

/// Where the line through `centre` in the direction `along` enters and leaves the outline.
Span chord(const Outline& outline, Point centre, Axis along) {
    const Axis across = along == &Point::x ? &Point::y : &Point::x;
    Span span{.from = centre.*along, .to = centre.*along};
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Point& start = outline[index];
        const Point& end = outline[(index + 1) % outline.size()];
        if ((start.*across <= centre.*across) != (end.*across <= centre.*across)) {
            const double share = (centre.*across - start.*across) / (end.*across - start.*across);
            const double crossing = std::lerp(start.*along, end.*along, share);
            span = {.from = std::min(span.from, crossing), .to = std::max(span.to, crossing)};
        }
    }
    return span;
}

} // namespace

Region bounds(const Outline& outline) {
    const auto [left, right] = std::ranges::minmax(outline, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &Point::y);
    return {.x = left.x, .y = top.y, .width = right.x - left.x, .height = bottom.y - top.y};
}

double Disc::verticalRatio() const {
    return cup.empty() ? 0 : bounds(cup).height / bounds(margin).height;
}

RimWidths Disc::rim(Eye eye) const {
    const Point centre = bounds(cup.empty() ? margin : cup).centre();
    const auto widths = [&](Axis along, double diameter) {
        const Span outer = chord(margin, centre, along);
        const Span inner = chord(cup, centre, along);
        return std::pair(std::max(0.0, inner.from - outer.from) / diameter,
                         std::max(0.0, outer.to - inner.to) / diameter);
    };
    const auto [top, bottom] = widths(&Point::y, bounds(margin).height);
    const auto [left, right] = widths(&Point::x, bounds(margin).width);
    if (!isOneEye(eye)) {
        return {.inferior = bottom, .superior = top};
    }
    // A photograph faces the patient, so a right eye's nose lies on its right.
    return {.inferior = bottom,
            .superior = top,
            .nasal = eye == Eye::Right ? right : left,
            .temporal = eye == Eye::Right ? left : right};
}

} // namespace arcuate
