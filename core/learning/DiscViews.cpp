#include "learning/DiscViews.h"

#include "analysis/DiscFinder.h"
#include "imaging/Jpeg.h"
#include "learning/Augmentation.h"

#include <opencv2/imgproc.hpp>

namespace arcuate {
namespace {

constexpr double wideChance = 0.35;
constexpr double discLessChance = 0.14;

enum class Sight : std::uint8_t { WholeField, PartOfField, Close, NoDisc };

Sight chooseSight(Chance& chance) {
    if (chance.happens(discLessChance)) {
        return Sight::NoDisc;
    }
    if (!chance.happens(wideChance)) {
        return Sight::Close;
    }
    return chance.happens(0.65) ? Sight::WholeField : Sight::PartOfField;
}

Region nudged(Region region, double across, double down, Chance& chance) {
    region.x += chance.within(across) * region.width;
    region.y += chance.within(down) * region.height;
    return region;
}

/// Somewhere else on the field: of a few places, the one that stands out most, as a scar or an exudate does.
Region awayFrom(const Region& disc, const cv::Mat& picture, const Field& field, Chance& chance) {
    const double side = chance.between(1.5, 3.5) * disc.width / field.square.width;
    Region best = disc.scaled(closeViewDiameters);
    double strongest = -1;
    for (int attempt = 0; attempt < 12; ++attempt) {
        const Region region = field.around(nudged(field.square, 0.36, 0.36, chance).centre(), side);
        if (std::abs(region.centre().x - disc.centre().x) > 0.6 * (region.width + disc.width)) {
            const cv::Mat glimpse = cut(picture, field, placementOf(region), 9).filled();
            const double strength = std::abs(cv::mean(glimpse(cv::Rect(3, 3, 3, 3)))[1] - cv::mean(glimpse)[1]);
            best = strength > strongest ? region : best;
            strongest = std::max(strongest, strength);
        }
    }
    return best;
}

Region chooseRegion(Sight sight, const Region& disc, const cv::Mat& picture, const Field& field, Chance& chance) {
    switch (sight) {
    case Sight::WholeField: return nudged(field.square.scaled(chance.between(0.92, 1.25)), 0.05, 0.05, chance);
    case Sight::PartOfField: return nudged(disc.scaled(4.5 * chance.factor(2.2)), 0.4, 0.2, chance);
    case Sight::NoDisc: return awayFrom(disc, picture, field, chance);
    case Sight::Close: break;
    }
    const double miss = chance.happens(0.3) ? 0.18 : 0.06;
    return nudged(disc.scaled(closeViewDiameters * chance.factor(1 + (3 * miss))), miss, miss, chance);
}

/// A view in floating point, with its masks from 0 to 1, while it is altered. Lengths are in its pixels.
class Scene {
public:
    Scene(const Crop& crop, const Disc& disc, Chance& chance)
        : chance_(chance), side_(crop.pixels.cols), outside_(crop.outside), disc_(coverage(disc.margin)),
          cup_(coverage(disc.cup)), discCentre_(centreOf(disc.margin)),
          cupCentre_(centreOf(disc.cup.empty() ? disc.margin : disc.cup)),
          diameter_(bounds(disc.margin).height * side_) {
        crop.filled().convertTo(levels_, CV_32F);
    }

    /// Small cups are rare among the masks. The pallor shrinks with the cup, but the vessels much less: stretched
    /// vessels would give the trick away.
    void resizeCup() {
        const double strength = chance_.between(-0.3, 4);
        const int window = (2 * cvRound(0.07 * diameter_)) + 1;
        cv::Mat ground;
        cv::morphologyEx(levels_, ground, cv::MORPH_CLOSE,
                         cv::getStructuringElement(cv::MORPH_ELLIPSE, {window, window}));
        ground = blurred(ground, 0.025 * diameter_) + cv::Scalar::all(1);
        levels_ = pinched(levels_ / ground, strength * chance_.between(0, 0.6)).mul(pinched(ground, strength));
        cup_ = pinched(cup_, strength);
    }

    /// On many cameras the whole disc glares, rim and all.
    void brightenDisc() {
        const double gain = chance_.between(0, 0.7);
        const cv::Scalar colour{chance_.between(0.5, 1), 1, chance_.between(0.7, 1.5)};
        brighten(blurred(disc_, diameter_ * chance_.between(0.02, 0.08)), colour * gain);
    }

    /// A crescent of atrophy, as beside a myopic disc.
    void addAtrophy() {
        const double reach = diameter_ * chance_.between(0.1, 0.45);
        const cv::Mat patch =
            circle(discCentre_ + (anyDirection() * reach), (0.45 * diameter_) + (reach * chance_.between(0, 0.9)));
        const double gain = chance_.between(0.2, 1);
        brighten(blurred(patch.mul(1 - disc_), 0.02 * diameter_), cv::Scalar(0.5, 1, 1.5) * gain);
    }

    /// A bright arc at the field's edge, or a spot.
    void addFlare() {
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

    /// As if the field ended beside the disc, or ran through it.
    void moveEdgeToDisc() {
        const double radius = 3.3 * diameter_;
        const double angle = chance_.within(0.6);
        const double sign = chance_.happens(0.5) ? 1 : -1;
        const cv::Point2d inwards(sign * std::cos(angle), std::sin(angle));
        outside_ |= circle(discCentre_ + (inwards * (radius - (diameter_ * chance_.between(0.1, 1)))), radius) == 0;
    }

    void roundOff() { outside_ |= circle({side_ / 2.0, side_ / 2.0}, side_ / 2.0) == 0; }

    DiscView finish(double coarsest) {
        Crop crop{.outside = outside_};
        levels_.convertTo(crop.pixels, CV_8U);
        crop.pixels = throughAnotherCamera(crop.pixels, coarsest, chance_);
        cv::Mat masks;
        cv::vconcat(disc_.setTo(0, outside_), cup_.setTo(0, outside_), masks);
        return {.input = {.pixels = standardise(crop.filled())}, .target = {.masks = masks.reshape(1, 1)}};
    }

private:
    [[nodiscard]] cv::Mat coverage(const Outline& outline) const {
        cv::Mat mask;
        maskOf(outline, {side_, side_}).convertTo(mask, CV_32F, 1.0 / 255);
        return mask;
    }

    [[nodiscard]] cv::Point2d centreOf(const Outline& outline) const {
        const Point centre = bounds(outline).centre();
        return cv::Point2d(centre.x, centre.y) * side_;
    }

    [[nodiscard]] cv::Mat circle(cv::Point2d centre, double radius) const {
        cv::Mat mask = cv::Mat::zeros(side_, side_, CV_32F);
        cv::circle(mask, centre, cvRound(radius), 1, cv::FILLED);
        return mask;
    }

    cv::Point2d anyDirection() {
        const double angle = chance_.within(CV_PI);
        return {std::cos(angle), std::sin(angle)};
    }

    static cv::Mat inColour(const cv::Mat& weight) {
        cv::Mat result;
        cv::cvtColor(weight, result, cv::COLOR_GRAY2RGB);
        return result;
    }

    /// Exposure then follows, so that only the brightest parts burn out.
    void brighten(const cv::Mat& weight, const cv::Scalar& gains) {
        levels_ += levels_.mul(inColour(weight).mul(gains));
        levels_ *= std::min(1.0, chance_.between(240, 330) / (1 + cv::norm(levels_, cv::NORM_INF)));
    }

    /// Draws what lies inside the disc towards the cup's centre, and leaves its margin in place.
    [[nodiscard]] cv::Mat pinched(const cv::Mat& values, double strength) const {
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

    Chance& chance_;
    int side_;
    cv::Mat levels_;
    cv::Mat outside_;
    cv::Mat disc_;
    cv::Mat cup_;
    cv::Point2d discCentre_;
    cv::Point2d cupCentre_;
    double diameter_;
};

} // namespace

DiscView drawView(const OutlinedPhotograph& photograph, int side, Chance& chance) {
    const Field& field = photograph.field;
    const Sight sight = chooseSight(chance);
    const bool close = sight == Sight::Close;
    const bool mirrored = chance.happens(0.5);
    const cv::Mat picture = decodeJpeg(photograph.picture, sight == Sight::WholeField ? side : fullSize).value();
    const Region region = chooseRegion(sight, extentOf(photograph.disc.margin, field), picture, field, chance);
    const Placement placement = placementOf(region) * anyTurn(chance, mirrored);
    Scene scene(cut(picture, field, placement, side),
                {.margin = mapped(placement.inv(), photograph.disc.margin),
                 .cup = mapped(placement.inv(), photograph.disc.cup)},
                chance);
    if (photograph.graded && close && chance.happens(0.7)) {
        scene.resizeCup();
    }
    if (photograph.graded && chance.happens(0.6)) {
        scene.brightenDisc();
    }
    if (chance.happens(0.2)) {
        scene.addAtrophy();
    }
    if (chance.happens(close ? 0.1 : 0.4)) {
        scene.addFlare();
    }
    if (sight != Sight::NoDisc && chance.happens(0.15)) {
        scene.moveEdgeToDisc();
    }
    if ((sight == Sight::PartOfField || sight == Sight::NoDisc) && chance.happens(0.5)) {
        scene.roundOff();
    }
    DiscView view = scene.finish(close ? 0.4 : 0.7);
    if (sight != Sight::NoDisc && isOneEye(photograph.eye)) {
        view.target.right = (photograph.eye == Eye::Right) != mirrored;
    }
    return view;
}

} // namespace arcuate
