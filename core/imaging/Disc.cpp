#include "imaging/Disc.h"

#include <opencv2/imgproc.hpp>

#include <array>

// Lengths are in pixels of Field::picture, where a disc is 25 to 40 across.
namespace arcuate {
namespace {

constexpr int rimWidth = 3;
constexpr int discRadius = 12;
/// Added before dividing by a level, so that noise in black areas stays small.
constexpr double darkLevel = 10;

cv::Mat blurred(const cv::Mat& values, double sigmaX, double sigmaY) {
    cv::Mat result;
    cv::GaussianBlur(values, result, {(2 * cvCeil(2.5 * sigmaX)) + 1, (2 * cvCeil(2.5 * sigmaY)) + 1}, sigmaX, sigmaY,
                     cv::BORDER_CONSTANT);
    return result;
}

/// A local mean in which the black surround has no part.
cv::Mat localMean(const cv::Mat& values, const cv::Mat& inside, double sigma) {
    return blurred(values.mul(inside), sigma, sigma) / (blurred(inside, sigma, sigma) + 1e-3);
}

cv::Mat morphed(const cv::Mat& values, cv::MorphTypes operation, cv::Size size) {
    cv::Mat result;
    cv::morphologyEx(values, result, operation, cv::Mat::ones(size, CV_8U));
    return result;
}

cv::Mat prominenceMap(const cv::Mat& level, const cv::Mat& inside) {
    cv::Mat withoutVessels;
    cv::log(morphed(level, cv::MORPH_CLOSE, {5, 5}) + darkLevel, withoutVessels);
    return cv::max(localMean(withoutVessels, inside, 5) - localMean(withoutVessels, inside, 14), 0);
}

cv::Mat vesselMap(const cv::Mat& green, const cv::Mat& depth) {
    cv::Mat valleys = morphed(green, cv::MORPH_BLACKHAT, {7, 1});
    valleys.setTo(0, depth <= 2);
    return blurred(morphed(valleys, cv::MORPH_OPEN, {1, 3}) / (green + valleys + darkLevel), 6, 14);
}

/// Flare sits at the rim, and cameras keep the disc near the horizontal midline.
cv::Mat placePrior(const cv::Mat& depth) {
    const cv::Mat nearMidline = cv::getGaussianKernel(fieldSide, 0.2 * fieldSide, CV_32F);
    return cv::Mat(cv::min(depth / 9, 1)).mul(cv::repeat(nearMidline, 1, fieldSide));
}

/// The vessels leave on the nasal side, so move from their peak to the middle of the bright spot.
cv::Point2d centreOfBrightSpot(const cv::Mat& prominence, cv::Point2d start) {
    cv::Mat window = cv::Mat::zeros(prominence.size(), CV_32F);
    cv::circle(window, start, discRadius, 1, cv::FILLED);
    const cv::Moments moments = cv::moments(prominence.mul(prominence).mul(window));
    return moments.m00 > 0 ? cv::Point2d(moments.m10, moments.m01) / moments.m00 : start;
}

} // namespace

Disc findDisc(const Field& field) {
    cv::Mat framed;
    cv::copyMakeBorder(field.mask, framed, 1, 1, 1, 1, cv::BORDER_CONSTANT);
    cv::Mat depth;
    cv::distanceTransform(framed, depth, cv::DIST_L2, 3);
    depth = cv::max(depth(cv::Rect(1, 1, fieldSide, fieldSide)) - rimWidth, 0);
    cv::Mat inside;
    cv::Mat(depth > 0).convertTo(inside, CV_32F, 1.0 / 255);

    cv::Mat levels;
    field.picture.convertTo(levels, CV_32F);
    std::array<cv::Mat, 3> channels;
    cv::split(levels, channels.data());
    const cv::Mat green = channels[1].mul(inside);
    const cv::Mat level = (channels[0].mul(inside) + green) / 2;

    const cv::Mat prominence = prominenceMap(level, inside).mul(inside);
    const cv::Mat vessels = vesselMap(green, depth);
    cv::Point peak;
    cv::minMaxLoc(cv::Mat(prominence + 0.003).mul(vessels).mul(placePrior(depth)), nullptr, nullptr, nullptr, &peak);
    const cv::Point2d centre = centreOfBrightSpot(prominence, centreOfBrightSpot(prominence, peak));

    const cv::Point pixel = centre;
    const cv::Rect around = cv::Rect(pixel.x - discRadius, pixel.y - discRadius, 2 * discRadius, 2 * discRadius) &
                            cv::Rect(0, 0, fieldSide, fieldSide);
    const cv::Point2d offset = (centre + cv::Point2d(0.5, 0.5)) / fieldSide - cv::Point2d(0.5, 0.5);
    return {.centre = field.centre + cv::Point2d(offset.x * field.diameter.width, offset.y * field.diameter.height),
            .prominence = prominence.at<float>(pixel),
            .vesselContrast = vessels.at<float>(pixel),
            .brightness = cv::mean(level(around), field.mask(around))[0]};
}

} // namespace arcuate
