#include "analysis/Preparation.h"

#include "imaging/Disc.h"

#include <opencv2/imgproc.hpp>

namespace arcuate {
namespace {

/// The crop's side over the field's diameter: 2.4 disc diameters at 45 degrees, and 1.6 at 30.
constexpr double cropShare = 0.32;

// Each lies below all but a few in a hundred of the training photographs.
constexpr double fewestFieldPixels = 200;
constexpr double leastBrightness = 25;
constexpr double leastVesselContrast = 0.004;
constexpr double leastProminence = 0.04;
constexpr double leastSharpness = 0.4;

/// Converts the squared median of noise in one band to its power in the next, with room for noise that is not white.
constexpr double noisePowerPerMedian = 1.4;

/// About the spread of the pixels that the backbones were pretrained on.
constexpr double inputDeviation = 0.6;

Region around(const Field& field, const Disc& disc, double share) {
    const cv::Size2d size = field.diameter * share;
    return {.x = disc.centre.x - (size.width / 2),
            .y = disc.centre.y - (size.height / 2),
            .width = size.width,
            .height = size.height};
}

/// Non-zero where the region shows the black surround, or the bright edge beside it.
cv::Mat outsideField(const Field& field, const Region& region, int side) {
    const cv::Size2d scale(fieldSide / field.diameter.width, fieldSide / field.diameter.height);
    const cv::Matx23d toField(
        region.width * scale.width / side, 0, ((region.x - field.centre.x) * scale.width) + (fieldSide / 2.0), 0,
        region.height * scale.height / side, ((region.y - field.centre.y) * scale.height) + (fieldSide / 2.0));
    cv::Mat inside;
    cv::erode(field.mask, inside, cv::Mat(), {-1, -1}, 2, cv::BORDER_CONSTANT, 0);
    cv::Mat cropped;
    cv::warpAffine(inside, cropped, toField, {side, side}, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP);
    return cropped < 128;
}

cv::Mat cut(const cv::Mat& picture, const Field& field, const Region& region, int side) {
    const cv::Rect wanted = cv::Rect2d(region.x * picture.cols, region.y * picture.rows, region.width * picture.cols,
                                       region.height * picture.rows);
    const cv::Rect present = wanted & cv::Rect({}, picture.size());
    cv::Mat padded = cv::Mat::zeros(wanted.size(), CV_8UC3);
    picture(present).copyTo(padded(present - wanted.tl()));
    cv::Mat crop = resized(padded, {side, side});
    const cv::Mat outside = outsideField(field, region, side);
    crop.setTo(cv::mean(crop, ~outside), outside);
    return crop;
}

/// Fine detail over coarser detail on the disc, which exposure and contrast do not change.
double sharpness(const cv::Mat& picture, const Field& field, const Disc& disc) {
    cv::Mat green;
    cv::extractChannel(cut(picture, field, around(field, disc, cropShare / 2), 112), green, 1);
    green.convertTo(green, CV_32F);
    const auto band = [&](double sigma) {
        cv::Mat finer;
        cv::Mat coarser;
        cv::GaussianBlur(green, finer, {}, sigma);
        cv::GaussianBlur(green, coarser, {}, 2 * sigma);
        return cv::Mat(finer - coarser);
    };
    const auto power = [](const cv::Mat& values) { return cv::mean(values.mul(values))[0]; };
    // Noise would pass for detail. It is everywhere while vessels are sparse, so the finest band's median measures it.
    std::vector<float> finest = cv::Mat(cv::abs(band(0.75))).reshape(1, 1);
    const auto median = finest.begin() + (std::ssize(finest) / 2);
    std::ranges::nth_element(finest, median);
    const double noise = noisePowerPerMedian * *median * *median;
    return std::sqrt(std::max(power(band(1.5)) - noise, 0.0) / (power(band(3)) + 1e-6));
}

Withheld whyNoField(const cv::Mat& picture) {
    const cv::Scalar mean = cv::mean(picture);
    if (mean[0] < leastBrightness) {
        return Withheld::TooDark;
    }
    return std::abs(mean[0] - mean[2]) < 1 ? Withheld::NotColour : Withheld::NoField;
}

std::optional<Withheld> judge(const cv::Mat& picture, const Field& field, const Disc& disc) {
    if (field.diameter.width * picture.cols < fewestFieldPixels) {
        return Withheld::TooSmall;
    }
    if (disc.brightness < leastBrightness) {
        return Withheld::TooDark;
    }
    if (disc.vesselContrast < leastVesselContrast || sharpness(picture, field, disc) < leastSharpness) {
        return Withheld::Blurred;
    }
    return disc.prominence < leastProminence ? std::optional(Withheld::NoDisc) : std::nullopt;
}

} // namespace

Prepared prepare(const Examined& examined, int side, double margin) {
    if (examined.image.kind != ImageKind::Fundus) {
        return {.withheld = examined.image.kind == ImageKind::Report ? Withheld::ReportNotScored : Withheld::NotFundus};
    }
    const cv::Mat small = overview(examined.picture);
    const auto field = findField(small);
    if (!field) {
        return {.withheld = whyNoField(small)};
    }
    if (!hasFundusColour(*field)) {
        return {.withheld = Withheld::NotColour};
    }
    const Disc disc = findDisc(*field);
    if (const auto withheld = judge(examined.picture, *field, disc)) {
        return {.withheld = withheld};
    }
    return {.clarity = disc.vesselContrast,
            .region = around(*field, disc, cropShare),
            .crop = cut(examined.picture, *field, around(*field, disc, cropShare * margin), cvRound(side * margin))};
}

std::vector<float> standardise(const cv::Mat& crop) {
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(crop, mean, deviation);
    const double gain = inputDeviation / (1 + std::sqrt(deviation.dot(deviation) / 3));
    std::vector<float> pixels(crop.total() * 3);
    cv::Mat view(crop.size(), CV_32FC3, pixels.data());
    crop.convertTo(view, CV_32F, gain);
    view -= mean * gain;
    return pixels;
}

} // namespace arcuate
