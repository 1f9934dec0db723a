#include "learning/Augmentation.h"

#include "imaging/Jpeg.h"
#include "imaging/PictureFile.h"

#include <opencv2/imgproc.hpp>

namespace arcuate {
namespace {

cv::Mat relit(const cv::Mat& view, Chance& chance) {
    cv::Mat levels;
    view.convertTo(levels, CV_32F, 1.0 / 255);
    cv::pow(levels, chance.factor(1.35), levels);
    const double exposure = chance.between(0.55, 1.15);
    cv::Vec3f tint;
    for (float& channel : tint.val) {
        channel = static_cast<float>(exposure * chance.factor(1.2));
    }
    cv::Mat_<cv::Vec3f> corners(2, 2);
    for (cv::Vec3f& corner : corners) {
        corner = tint * chance.factor(1.15);
    }
    cv::Mat light;
    cv::resize(corners, light, view.size());
    cv::Mat result;
    cv::Mat(levels.mul(light) + chance.noise(view.size(), chance.between(0, 0.006))).convertTo(result, CV_8U, 255);
    return result;
}

cv::Mat degraded(const cv::Mat& view, double coarsest, Chance& chance) {
    const double scale = chance.happens(0.5) ? chance.between(coarsest, 1) : 1;
    cv::Mat small = resized(view, {cvRound(view.cols * scale), cvRound(view.rows * scale)});
    if (chance.happens(0.2)) {
        small = blurred(small, chance.between(0.4, 1.3));
    }
    if (chance.happens(0.5)) {
        const int quality = cvRound(chance.between(55, 95));
        small = decodeJpeg(encodePicture(toQImage(small), "jpeg", quality), fullSize).value();
    }
    return resized(small, view.size());
}

} // namespace

Placement anyTurn(Chance& chance, bool mirrored) {
    const double angle = chance.within(0.35);
    return turned(angle, mirrored, chance.factor(1.06));
}

cv::Mat throughAnotherCamera(const cv::Mat& view, double coarsest, Chance& chance) {
    return degraded(relit(view, chance), coarsest, chance);
}

cv::Mat augment(const cv::Mat& wideCrop, int side, Chance& chance) {
    const double share = chance.factor(1.15) * side / wideCrop.cols;
    const Point centre{.x = 0.5 + (chance.within(0.05) * share), .y = 0.5 + (chance.within(0.05) * share)};
    const Placement placement =
        placementOf(Region::around(centre, share, share)) * anyTurn(chance, chance.happens(0.5));
    return throughAnotherCamera(resampled(wideCrop, placement, side), 0.35, chance);
}

cv::Mat reprinted(const cv::Mat& view, Chance& chance) {
    cv::Mat result;
    const double contrast = chance.between(0.88, 1.06);
    view.convertTo(result, -1, contrast, 255 * (1 - contrast));
    if (chance.happens(0.6)) {
        const cv::Matx23d move{1, 0, chance.within(0.005) * view.cols, 0, 1, chance.within(0.007) * view.rows};
        cv::warpAffine(result.clone(), result, move, view.size(), cv::INTER_CUBIC, cv::BORDER_REPLICATE);
    }
    return chance.happens(0.25) ? degraded(result, 0.75, chance) : result;
}

} // namespace arcuate
