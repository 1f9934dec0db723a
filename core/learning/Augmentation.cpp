#include "learning/Augmentation.h"

#include "imaging/Jpeg.h"
#include "imaging/PictureFile.h"

#include <opencv2/imgproc.hpp>

namespace arcuate {
namespace {

bool chance(cv::RNG& random, double probability) {
    return random.uniform(0.0, 1.0) < probability;
}

/// Between 1/most and most, evenly on a log scale.
double factor(cv::RNG& random, double most) {
    return std::pow(most, random.uniform(-1.0, 1.0));
}

cv::Mat moved(const cv::Mat& wideCrop, int side, cv::RNG& random) {
    const double angle = random.uniform(-0.35, 0.35);
    const double zoom = factor(random, 1.25);
    const double stretch = factor(random, 1.05);
    const double mirror = chance(random, 0.5) ? -1 : 1;
    const cv::Matx22d linear = cv::Matx22d(std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle)) *
                               cv::Matx22d(mirror * zoom * stretch, 0, 0, zoom / stretch);
    cv::Vec2d offset = cv::Vec2d::all(wideCrop.cols / 2.0) - linear * cv::Vec2d::all(side / 2.0);
    offset[0] += random.uniform(-0.07, 0.07) * side;
    offset[1] += random.uniform(-0.07, 0.07) * side;
    cv::Mat result;
    cv::warpAffine(wideCrop, result,
                   cv::Matx23d(linear(0, 0), linear(0, 1), offset[0], linear(1, 0), linear(1, 1), offset[1]),
                   {side, side}, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
    return result;
}

cv::Mat relit(const cv::Mat& crop, cv::RNG& random) {
    cv::Mat levels;
    crop.convertTo(levels, CV_32F, 1.0 / 255);
    cv::pow(levels, factor(random, 1.35), levels);
    const double exposure = random.uniform(0.55, 1.1);
    cv::Vec3f tint;
    for (float& channel : tint.val) {
        channel = static_cast<float>(exposure * factor(random, 1.2));
    }
    cv::Mat_<cv::Vec3f> corners(2, 2);
    for (cv::Vec3f& corner : corners) {
        corner = tint * factor(random, 1.15);
    }
    cv::Mat light;
    cv::resize(corners, light, crop.size());
    cv::Mat noise(crop.size(), CV_32FC3);
    random.fill(noise, cv::RNG::NORMAL, 0, random.uniform(0.0, 0.006));
    cv::Mat result;
    cv::Mat(levels.mul(light) + noise).convertTo(result, CV_8U, 255);
    return result;
}

cv::Mat degraded(const cv::Mat& crop, cv::RNG& random) {
    const double scale = chance(random, 0.5) ? random.uniform(0.35, 1.0) : 1.0;
    cv::Mat small = resized(crop, {cvRound(crop.cols * scale), cvRound(crop.rows * scale)});
    if (chance(random, 0.2)) {
        cv::GaussianBlur(small, small, {}, random.uniform(0.4, 1.3));
    }
    if (chance(random, 0.5)) {
        small = decodeJpeg(encodePicture(toQImage(small), "jpeg", random.uniform(55, 96)), fullSize).value();
    }
    return resized(small, crop.size());
}

} // namespace

cv::Mat augment(const cv::Mat& wideCrop, int side, cv::RNG& random) {
    return degraded(relit(moved(wideCrop, side, random), random), random);
}

} // namespace arcuate
