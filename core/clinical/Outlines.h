#pragma once

#include "clinical/Disc.h"

#include <span>

// The geometry of drawing by hand. `aspect` is the image's width over its height, and distances are in its widths.
namespace arcuate {

double distance(Point one, Point other, double aspect);

/// To the nearest point of the line through `path`, which must not be empty.
double distance(Point point, std::span<const Point> path, double aspect);

Outline ellipseIn(const Region& region);

/// As far as `to` lies from `from`, but no part of it leaves the image.
std::vector<Point> moved(std::vector<Point> points, Point from, Point to);

/// The side of the outline that faces `from` follows the hand to `to`, and the far side stays.
Outline pulled(const Outline& outline, Point from, Point to);

/// With whatever of the cup lies beyond the disc's margin brought back to it.
Disc withCupInside(Disc disc);

bool encloses(const Outline& outline, Point point);

} // namespace arcuate
