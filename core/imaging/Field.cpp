#include "imaging/Field.h"

#include "imaging/Pixels.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>

namespace arcuate {
namespace {

constexpr int overviewSide = 256;
constexpr int cornerSide = 5;
constexpr double brightestSurround = 45;
constexpr double litAboveSurround = 6;
constexpr double leastOverlap = 0.9;

using Outline = std::vector<cv::Point>;

/// The second darkest corner, since captions and markers sit in the others.
double surroundLevel(const cv::Mat& brightness) {
    const int right = brightness.cols - cornerSide - 1;
    const int bottom = brightness.rows - cornerSide - 1;
    const auto level = [&](int x, int y) { return cv::mean(brightness(cv::Rect(x, y, cornerSide, cornerSide)))[0]; };
    std::array levels{level(1, 1), level(right, 1), level(1, bottom), level(right, bottom)};
    std::ranges::sort(levels);
    return levels[1];
}

Outline litOutline(const cv::Mat& brightness, double surround) {
    cv::Mat lit = brightness > surround + litAboveSurround;
    // Opening removes captions and the orientation notch.
    cv::morphologyEx(lit, lit, cv::MORPH_OPEN, cv::getStructuringElement(cv::MORPH_RECT, {11, 11}));
    std::vector<Outline> outlines;
    cv::findContours(lit, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    const auto area = [](const Outline& outline) { return cv::contourArea(outline); };
    std::ranges::sort(outlines, std::greater(), area);
    // A montage has several fields, and a score for one would pass for all.
    const bool montage = outlines.size() > 1 && area(outlines[1]) > area(outlines[0]) / 2;
    Outline hull;
    if (!outlines.empty() && !montage) {
        cv::convexHull(outlines[0], hull);
    }
    return hull;
}

/// Intersection over union inside `bounds`, where a field cut off by the frame still matches its circle.
double overlap(const cv::Mat& lit, cv::Rect bounds, const cv::RotatedRect& ellipse) {
    cv::Mat drawn = cv::Mat::zeros(lit.size(), CV_8U);
    cv::ellipse(drawn, ellipse, 255, cv::FILLED);
    return static_cast<double>(cv::countNonZero(lit(bounds) & drawn(bounds))) /
           cv::countNonZero(lit(bounds) | drawn(bounds));
}

std::optional<cv::RotatedRect> fitEllipse(const cv::Mat& lit, const Outline& outline) {
    const cv::Rect bounds = cv::boundingRect(outline);
    const bool large = std::min(bounds.width, bounds.height) > std::min(lit.cols, lit.rows) / 3;
    const bool rectangular = cv::countNonZero(lit) > 0.985 * bounds.area();
    if (!large || rectangular) {
        return std::nullopt;
    }
    cv::Point2f centre;
    float radius = 0;
    cv::minEnclosingCircle(outline, centre, radius);
    const cv::RotatedRect circle(centre, cv::Size2f(2 * radius, 2 * radius), 0);
    const cv::RotatedRect oval(cv::Point2f(bounds.tl() + bounds.br()) / 2 - cv::Point2f(0.5, 0.5), bounds.size(), 0);
    const double circleOverlap = overlap(lit, bounds, circle);
    const double ovalOverlap = overlap(lit, bounds, oval);
    if (std::max(circleOverlap, ovalOverlap) < leastOverlap) {
        return std::nullopt;
    }
    return ovalOverlap > circleOverlap + 0.01 ? oval : circle;
}

} // namespace

cv::Mat overview(const cv::Mat& rgb) {
    const double scale = static_cast<double>(overviewSide) / std::max(rgb.cols, rgb.rows);
    return resized(rgb, {std::max(1, cvRound(rgb.cols * scale)), std::max(1, cvRound(rgb.rows * scale))});
}

std::optional<Field> findField(const cv::Mat& overview) {
    if (std::min(overview.cols, overview.rows) < overviewSide / 4) {
        return std::nullopt;
    }
    std::array<cv::Mat, 3> channels;
    cv::split(overview, channels.data());
    const cv::Mat brightness = cv::max(cv::max(channels[0], channels[1]), channels[2]);
    const double surround = surroundLevel(brightness);
    const Outline outline = surround < brightestSurround ? litOutline(brightness, surround) : Outline();
    if (outline.empty()) {
        return std::nullopt;
    }
    cv::Mat lit = cv::Mat::zeros(overview.size(), CV_8U);
    cv::fillConvexPoly(lit, outline, 255);
    const auto ellipse = fitEllipse(lit, outline);
    if (!ellipse) {
        return std::nullopt;
    }

    const cv::Point2d centre = ellipse->center;
    const cv::Size2d size = ellipse->size;
    Field field{.centre = {(centre.x + 0.5) / overview.cols, (centre.y + 0.5) / overview.rows},
                .diameter = {size.width / overview.cols, size.height / overview.rows}};
    const cv::Point2d zoom(fieldSide / size.width, fieldSide / size.height);
    const double middle = (fieldSide - 1) / 2.0;
    const cv::Matx23d toSquare(zoom.x, 0, middle - (centre.x * zoom.x), 0, zoom.y, middle - (centre.y * zoom.y));
    cv::warpAffine(overview, field.picture, toSquare, {fieldSide, fieldSide});
    cv::warpAffine(lit, field.mask, toSquare, {fieldSide, fieldSide}, cv::INTER_NEAREST);
    return field;
}

bool hasFundusColour(const Field& field) {
    std::array<cv::Mat, 3> channels;
    cv::split(field.picture, channels.data());
    // Cataract and flare turn much of a photograph blue or green, so a part is enough.
    const cv::Mat warm = (channels[0] > channels[2] * 1.08 + 2) & (channels[0] > channels[1] * 0.9) & field.mask;
    return cv::countNonZero(warm) > 0.25 * cv::countNonZero(field.mask);
}

bool looksLikePage(const cv::Mat& overview) {
    cv::Mat white;
    cv::inRange(overview, cv::Scalar::all(215), cv::Scalar::all(255), white);
    return cv::countNonZero(white) > 0.2 * static_cast<double>(overview.total());
}

} // namespace arcuate
