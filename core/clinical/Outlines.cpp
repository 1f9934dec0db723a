#include "clinical/Outlines.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>

namespace arcuate {
namespace {

using std::numbers::pi;

constexpr int rays = 64;
/// How far round an outline a pull is felt, to either side.
constexpr double pullReach = pi / 3;

double angleOf(int ray) {
    return 2 * pi * ray / rays;
}

/// An outline as distances from its middle, in a space where its bounds are the square from -1 to 1.
class Polar {
public:
    explicit Polar(const Outline& outline) : outline_(outline), box_(bounds(outline)) {}

    [[nodiscard]] double angle(Point point) const { return std::atan2(local(point).y, local(point).x); }
    [[nodiscard]] double radius(Point point) const { return std::hypot(local(point).x, local(point).y); }

    [[nodiscard]] Point at(double angle, double radius) const {
        return box_.at({.x = (1 + (radius * std::cos(angle))) / 2, .y = (1 + (radius * std::sin(angle))) / 2});
    }

    /// Of the outline itself, in that direction.
    [[nodiscard]] double reach(double angle) const {
        const auto across = [&](Point point) { return (point.y * std::cos(angle)) - (point.x * std::sin(angle)); };
        const auto along = [&](Point point) { return (point.x * std::cos(angle)) + (point.y * std::sin(angle)); };
        double farthest = 0;
        for (std::size_t index = 0; index < outline_.size(); ++index) {
            const Point start = local(outline_[index]);
            const Point end = local(outline_[(index + 1) % outline_.size()]);
            if ((across(start) <= 0) != (across(end) <= 0)) {
                const double share = across(start) / (across(start) - across(end));
                farthest = std::max(farthest, std::lerp(along(start), along(end), share));
            }
        }
        return farthest;
    }

private:
    [[nodiscard]] Point local(Point point) const {
        const Point fractions = box_.fractionsOf(point);
        return {.x = (2 * fractions.x) - 1, .y = (2 * fractions.y) - 1};
    }

    const Outline& outline_;
    Region box_;
};

} // namespace

double distance(Point one, Point other, double aspect) {
    return std::hypot(one.x - other.x, (one.y - other.y) / aspect);
}

double distance(Point point, std::span<const Point> path, double aspect) {
    double nearest = distance(point, path.front(), aspect);
    for (const auto& [start, end] : path | std::views::pairwise) {
        const double along =
            ((point.x - start.x) * (end.x - start.x)) + ((point.y - start.y) * (end.y - start.y) / (aspect * aspect));
        const double share = std::clamp(along / std::max(std::pow(distance(start, end, aspect), 2), 1e-18), 0.0, 1.0);
        const Point foot{.x = std::lerp(start.x, end.x, share), .y = std::lerp(start.y, end.y, share)};
        nearest = std::min(nearest, distance(point, foot, aspect));
    }
    return nearest;
}

Outline ellipseIn(const Region& region) {
    Outline outline;
    for (int ray = 0; ray < rays; ++ray) {
        outline.push_back(region.at({.x = (1 + std::cos(angleOf(ray))) / 2, .y = (1 + std::sin(angleOf(ray))) / 2}));
    }
    return outline;
}

std::vector<Point> moved(std::vector<Point> points, Point from, Point to) {
    const Region box = bounds(points);
    const auto within = [](double shift, double start, double length) {
        return std::clamp(shift, std::min(0.0, -start), std::max(0.0, 1 - start - length));
    };
    for (Point& point : points) {
        point.x += within(to.x - from.x, box.x, box.width);
        point.y += within(to.y - from.y, box.y, box.height);
    }
    return points;
}

Outline pulled(const Outline& outline, Point from, Point to) {
    const Polar polar(outline);
    const double grip = polar.angle(from);
    const double growth = (polar.radius(to) * std::cos(polar.angle(to) - grip)) - polar.radius(from);
    Outline result;
    for (int ray = 0; ray < rays; ++ray) {
        const double away = std::min(std::abs(std::remainder(angleOf(ray) - grip, 2 * pi)) / pullReach, 1.0);
        const double radius = polar.reach(angleOf(ray)) + (growth * (1 + std::cos(pi * away)) / 2);
        // It can never be pushed through its own middle.
        result.push_back(polar.at(angleOf(ray), std::max(radius, 0.2)));
    }
    return result;
}

Disc withCupInside(Disc disc) {
    const Polar margin(disc.margin);
    for (Point& point : disc.cup) {
        if (const double angle = margin.angle(point); !encloses(disc.margin, point)) {
            point = margin.at(angle, margin.reach(angle));
        }
    }
    return disc;
}

bool encloses(const Outline& outline, Point point) {
    if (outline.empty()) {
        return false;
    }
    const Polar polar(outline);
    return polar.radius(point) <= polar.reach(polar.angle(point));
}

} // namespace arcuate
