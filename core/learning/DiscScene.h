#pragma once

#include "imaging/Crop.h"
#include "learning/DiscViews.h"

namespace arcuate {

/// A view in floating point, with its masks from 0 to 1, while it is altered. Lengths are in its pixels.
class DiscScene {
public:
    DiscScene(const Crop& crop, const Disc& disc, Chance& chance);
    /// Small cups are rare among the masks. The pallor shrinks with the cup, but the vessels much less: stretched
    /// vessels would give the trick away.
    void resizeCup();
    /// On many cameras the whole disc glares, rim and all.
    void brightenDisc();
    /// A crescent of atrophy, as beside a myopic disc.
    void addAtrophy();
    /// Bare sclera all round the disc, as in high myopia.
    void addWideAtrophy();
    /// The same with no disc in it, in the middle of the view or anywhere.
    void addScar(bool central);
    /// A bright arc at the field's edge, or a spot.
    void addFlare();
    /// As if the field ended beside the disc, or ran through it.
    void moveEdgeToDisc();
    void roundOff();
    DiscView finish(double coarsest);

private:
    [[nodiscard]] cv::Mat coverage(const Outline& outline) const;
    [[nodiscard]] cv::Point2d centreOf(const Outline& outline) const;
    [[nodiscard]] cv::Mat circle(cv::Point2d centre, double radius) const;
    cv::Point2d anyDirection();
    /// Exposure then follows, so that only the brightest parts burn out.
    void brighten(const cv::Mat& weight, const cv::Scalar& gains);
    /// Smooth noise with a deviation near 1, in blotches of about that size.
    cv::Mat mottle(double blotch);
    /// A pale, lobed patch with flecks of pigment. It spares the disc, and the vessels still run over it.
    void layBare(cv::Point2d centre, double radius);
    /// Never zero, so that it can divide.
    [[nodiscard]] cv::Mat withoutVessels(double reach) const;
    /// Draws what lies inside the disc towards the cup's centre, and leaves its margin in place.
    [[nodiscard]] cv::Mat pinched(const cv::Mat& values, double strength) const;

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

} // namespace arcuate
