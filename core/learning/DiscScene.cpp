#include "learning/DiscScene.h"

#include "analysis/DiscFinder.h"
#include "imaging/Pixels.h"
#include "learning/Augmentation.h"

#include <opencv2/imgproc.hpp>

namespace arcuate {
namespace {

cv::Mat inColour(const cv::Mat& weight) {
    cv::Mat result;
    cv::cvtColor(weight, result, cv::COLOR_GRAY2RGB);
    return result;
}

} // namespace

DiscScene::DiscScene(const Crop& crop, const Disc& disc, Chance& chance)
    : chance_(chance), side_(crop.pixels.cols), outside_(crop.outside), disc_(coverage(disc.margin)),
      cup_(coverage(disc.cup)), discCentre_(centreOf(disc.margin)),
      cupCentre_(centreOf(disc.cup.empty() ? disc.margin : disc.cup)), diameter_(bounds(disc.margin).height * side_) {
    crop.filled().convertTo(levels_, CV_32F);
}

void DiscScene::resizeCup() {
    const double strength = chance_.between(-0.3, 4);
    const cv::Mat ground = withoutVessels(0.07 * diameter_);
    levels_ = pinched(levels_ / ground, strength * chance_.between(0, 0.6)).mul(pinched(ground, strength));
    cup_ = pinched(cup_, strength);
}

void DiscScene::brightenDisc() {
    const double gain = chance_.between(0, 0.7);
    const cv::Scalar colour{chance_.between(0.5, 1), 1, chance_.between(0.7, 1.5)};
    brighten(blurred(disc_, diameter_ * chance_.between(0.02, 0.08)), colour * gain);
}

void DiscScene::addAtrophy() {
    const double reach = diameter_ * chance_.between(0.1, 0.45);
    const cv::Mat patch =
        circle(discCentre_ + (anyDirection() * reach), (0.45 * diameter_) + (reach * chance_.between(0, 0.9)));
    const double gain = chance_.between(0.2, 1);
    brighten(blurred(patch.mul(1 - disc_), 0.02 * diameter_), cv::Scalar(0.5, 1, 1.5) * gain);
}

void DiscScene::addWideAtrophy() {
    layBare(discCentre_, diameter_ * chance_.between(0.55, 1.15));
}

void DiscScene::addScar(bool central) {
    const cv::Point2d middle(side_ / 2.0, side_ / 2.0);
    const double radius = central ? side_ * chance_.between(0.1, 0.3) : diameter_ * chance_.between(0.3, 1.2);
    layBare(middle + (anyDirection() * side_ * chance_.between(0, central ? 0.08 : 0.35)), radius);
}

void DiscScene::addFlare() {
    const cv::Point2d middle(side_ / 2.0, side_ / 2.0);
    const cv::Point2d direction = anyDirection();
    const double size = chance_.between(0, 1);
    const cv::Mat shape =
        chance_.happens(0.6)
            ? cv::Mat(1 - circle(middle + (direction * 0.15 * side_), (0.52 + (0.12 * size)) * side_))
            : circle(middle + (direction * chance_.between(0, 0.5) * side_), (0.02 + (0.08 * size)) * side_);
    const cv::Mat weight = blurred(shape, chance_.between(0.005, 0.03) * side_).mul(1 - blurred(disc_, 2));
    const cv::Scalar colour{255, chance_.between(180, 255), chance_.between(100, 255)};
    levels_ += inColour(weight * chance_.between(0.3, 1)).mul(colour - levels_);
}

void DiscScene::moveEdgeToDisc() {
    const double radius = 3.3 * diameter_;
    const double angle = chance_.within(0.6);
    const double sign = chance_.happens(0.5) ? 1 : -1;
    const cv::Point2d inwards(sign * std::cos(angle), std::sin(angle));
    outside_ |= circle(discCentre_ + (inwards * (radius - (diameter_ * chance_.between(0.1, 1)))), radius) == 0;
}

void DiscScene::roundOff() {
    outside_ |= circle({side_ / 2.0, side_ / 2.0}, side_ / 2.0) == 0;
}

DiscView DiscScene::finish(double coarsest) {
    Crop crop{.outside = outside_};
    levels_.convertTo(crop.pixels, CV_8U);
    crop.pixels = throughAnotherCamera(crop.pixels, coarsest, chance_);
    cv::Mat masks;
    cv::vconcat(disc_.setTo(0, outside_), cup_.setTo(0, outside_), masks);
    return {.input = {.pixels = standardise(crop.filled())}, .target = {.masks = masks.reshape(1, 1)}};
}

cv::Mat DiscScene::coverage(const Outline& outline) const {
    cv::Mat mask;
    maskOf(outline, {side_, side_}).convertTo(mask, CV_32F, 1.0 / 255);
    return mask;
}

cv::Point2d DiscScene::centreOf(const Outline& outline) const {
    const Point centre = bounds(outline).centre();
    return cv::Point2d(centre.x, centre.y) * side_;
}

cv::Mat DiscScene::circle(cv::Point2d centre, double radius) const {
    cv::Mat mask = cv::Mat::zeros(side_, side_, CV_32F);
    cv::circle(mask, centre, cvRound(radius), 1, cv::FILLED);
    return mask;
}

cv::Point2d DiscScene::anyDirection() {
    const double angle = chance_.within(CV_PI);
    return {std::cos(angle), std::sin(angle)};
}

void DiscScene::brighten(const cv::Mat& weight, const cv::Scalar& gains) {
    levels_ += levels_.mul(inColour(weight).mul(gains));
    levels_ *= std::min(1.0, chance_.between(240, 330) / (1 + cv::norm(levels_, cv::NORM_INF)));
}

cv::Mat DiscScene::mottle(double blotch) {
    const int cells = std::clamp(cvRound(side_ / blotch), 2, side_);
    cv::Mat grey;
    cv::extractChannel(chance_.noise({cells, cells}, 1), grey, 0);
    cv::resize(grey, grey, {side_, side_}, 0, 0, cv::INTER_CUBIC);
    return grey;
}

void DiscScene::layBare(cv::Point2d centre, double radius) {
    const cv::Point2d middle = centre + (anyDirection() * radius * chance_.between(0, 0.45));
    const cv::Mat lobes = blurred(circle(middle, radius), 0.3 * radius).mul(1 + (0.25 * mottle(0.7 * radius)));
    cv::Mat patch;
    cv::threshold(lobes, patch, 0.45, 1, cv::THRESH_BINARY);
    const double softness = 0.3 + (chance_.between(0.01, 0.07) * std::min(radius, diameter_));
    const cv::Mat weight = blurred(patch.mul(1 - disc_), softness) * chance_.between(0.5, 1);
    const cv::Mat flecks = cv::max(mottle(0.2 * radius) - chance_.between(0.8, 2.2), 0);
    const cv::Mat shade = cv::max(1 + (chance_.between(0, 0.1) * mottle(0.3 * radius)) - (0.5 * flecks), 0.3);

    const cv::Mat ground = withoutVessels(0.1 * std::min(radius, diameter_));
    const cv::Scalar near = cv::mean(ground, patch > 0);
    const double red = std::min(270.0, near[0] * chance_.between(1.05, 1.6));
    const double green = red * chance_.between(0.65, 1);
    const cv::Scalar sclera{red, green, green * chance_.between(0.35, 0.95)};
    const cv::Mat vessels = levels_ / ground;
    levels_ += inColour(weight).mul(vessels.mul(inColour(shade).mul(sclera)) - levels_);
}

cv::Mat DiscScene::withoutVessels(double reach) const {
    const int window = (2 * cvRound(reach)) + 1;
    cv::Mat ground;
    cv::morphologyEx(levels_, ground, cv::MORPH_CLOSE, cv::getStructuringElement(cv::MORPH_ELLIPSE, {window, window}));
    return blurred(ground, 0.35 * reach) + cv::Scalar::all(1);
}

cv::Mat DiscScene::pinched(const cv::Mat& values, double strength) const {
    cv::Mat_<cv::Point2f> sources(side_, side_);
    for (int y = 0; y < side_; ++y) {
        for (int x = 0; x < side_; ++x) {
            const cv::Point2d offset = cv::Point2d(x, y) - cupCentre_;
            const double reach = std::min(1.0, cv::norm(offset) / (0.55 * diameter_));
            sources(y, x) = cupCentre_ + (offset * (1 + strength) / (1 + (strength * reach)));
        }
    }
    cv::Mat result;
    cv::remap(values, result, sources, {}, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    return result;
}

} // namespace arcuate
