#pragma once

#include <vector>

// Positions are fractions of an image's width and height, from its top left.
namespace arcuate {

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

/// A closed polygon.
using Outline = std::vector<Point>;

struct Region {
    double x = 0;
    double y = 0;
    double width = 1;
    double height = 1;

    bool operator==(const Region&) const = default;

    [[nodiscard]] Point centre() const { return {.x = x + (width / 2), .y = y + (height / 2)}; }

    [[nodiscard]] bool contains(Point point) const {
        return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
    }

    /// The point that lies at these fractions of the region.
    [[nodiscard]] Point at(Point fractions) const {
        return {.x = x + (fractions.x * width), .y = y + (fractions.y * height)};
    }

    /// The inverse of `at`.
    [[nodiscard]] Point fractionsOf(Point point) const {
        return {.x = (point.x - x) / width, .y = (point.y - y) / height};
    }

    /// The region that lies at these fractions of this one.
    [[nodiscard]] Region part(const Region& fractions) const {
        return around(at(fractions.centre()), fractions.width * width, fractions.height * height);
    }

    /// The whole image, in fractions of this region.
    [[nodiscard]] Region inverse() const {
        return {.x = -x / width, .y = -y / height, .width = 1 / width, .height = 1 / height};
    }

    static Region around(Point centre, double width, double height) {
        return {.x = centre.x - (width / 2), .y = centre.y - (height / 2), .width = width, .height = height};
    }

    /// With the same centre.
    [[nodiscard]] Region scaled(double factor) const { return around(centre(), width * factor, height * factor); }
};

} // namespace arcuate
