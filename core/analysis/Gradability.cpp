#include "analysis/Gradability.h"

#include "clinical/Quantile.h"
#include "imaging/Pixels.h"

#include <opencv2/imgproc.hpp>

#include <ranges>

namespace arcuate {
namespace {

// Each lies beyond all but about one in a hundred of the training photographs whose disc is found.
constexpr double leastBrightness = 38;
constexpr double leastRange = 30;
constexpr double highestFloor = 195;
constexpr double mostBurnt = 0.25;
constexpr double leastContrast = 0.022;
constexpr double leastSharpness = 0.53;
constexpr double leastInnerSharpness = 0.45;
constexpr double mostGrain = 0.04;
/// A disc that has lost half of itself has 0.39, or less where its outline keeps off the edge. It is then narrow.
constexpr double mostCutOff = 0.35;
constexpr double mostCutOffIfNarrow = 0.1;
/// Height over width. A flatter disc has lost its top or bottom to the frame or an eyelid, and with it the ratio.
constexpr double flattestDisc = 0.76;
constexpr double narrowDisc = 1.6;

/// The view that is measured takes in a little more than the disc.
constexpr int viewSide = 112;
constexpr double viewDiameters = 1.3;
/// Wider than any vessel on that view.
constexpr int vesselWindow = 17;
/// The edges of the field and of the view would pass for detail this far in.
constexpr int edgeReach = 10;
/// This leaves only what lies well inside the disc.
constexpr int innerMargin = 28;

/// Converts the squared median of noise in one band to the power of its slope in the next, with room for
/// noise that is not white.
constexpr double noisePowerPerMedian = 0.25;

/// One view: its levels, its green channel, which shows vessels best, and the pixels that count.
class Measurer {
public:
    Measurer(const Crop& crop, int margin) {
        cv::Mat levels;
        crop.filled().convertTo(levels, CV_32F);
        cv::extractChannel(levels, green_, 1);
        cv::transform(levels, level_, cv::Matx13f(0.5, 0.5, 0));
        cv::erode(~crop.outside, counted_, cv::Mat(), {-1, -1}, margin, cv::BORDER_CONSTANT, 0);
        if (!cv::hasNonZero(counted_)) {
            counted_ = 255;
        }
    }

    [[nodiscard]] double levelAt(double share) const { return quantileOf(level_, share); }
    [[nodiscard]] double floor() const { return quantileOf(green_, 0.05); }
    [[nodiscard]] double burnt() const { return cv::mean(green_ > 245)[0] / 255; }

    [[nodiscard]] double contrast() const {
        const cv::Mat smooth = blurred(green_, 1.5);
        cv::Mat withoutVessels;
        cv::morphologyEx(smooth, withoutVessels, cv::MORPH_CLOSE, cv::Mat::ones(vesselWindow, vesselWindow, CV_8U));
        return quantileOf((withoutVessels - smooth) / (withoutVessels + 10), 0.9);
    }

    [[nodiscard]] double grain() const { return noise() / (quantileOf(green_, 0.5) + 10); }

    /// In the direction that has least, since movement blurs only one.
    [[nodiscard]] double worstSharpness() const { return sharpnessOf(slopePower(band(1.5)).least); }
    [[nodiscard]] double meanSharpness() const { return sharpnessOf(slopePower(band(1.5)).mean); }

private:
    /// Over all directions.
    struct SlopePower {
        double least;
        double mean;
    };

    [[nodiscard]] double quantileOf(const cv::Mat& values, double share) const {
        std::vector<float> counted;
        for (const auto [value, counts] : std::views::zip(std::span(values.ptr<float>(), values.total()),
                                                          std::span(counted_.data, counted_.total()))) {
            if (counts != 0) {
                counted.push_back(value);
            }
        }
        return quantile(std::move(counted), share);
    }

    /// It is everywhere while vessels are sparse, so the finest band's median measures it.
    [[nodiscard]] double noise() const { return quantileOf(cv::abs(band(0.75)), 0.5); }

    /// Noise would pass for detail, and is taken off.
    [[nodiscard]] double sharpnessOf(double finePower) const {
        const double noisePower = noisePowerPerMedian * std::pow(noise(), 2);
        return std::sqrt(std::max(finePower - noisePower, 0.0) / (slopePower(band(3)).mean + 1e-9));
    }

    [[nodiscard]] cv::Mat band(double sigma) const { return blurred(green_, sigma) - blurred(green_, 2 * sigma); }

    [[nodiscard]] SlopePower slopePower(const cv::Mat& values) const {
        cv::Mat across;
        cv::Mat down;
        cv::Sobel(values, across, -1, 1, 0, 3, 1.0 / 8);
        cv::Sobel(values, down, -1, 0, 1, 3, 1.0 / 8);
        const auto power = [&](const cv::Mat& one, const cv::Mat& other) {
            return cv::mean(one.mul(other), counted_)[0];
        };
        const double mean = (power(across, across) + power(down, down)) / 2;
        return {.least = mean - std::hypot(power(across, across) - mean, power(across, down)), .mean = mean};
    }

    cv::Mat level_;
    cv::Mat green_;
    cv::Mat counted_;
};

bool isCutOff(const Sighting& sighting) {
    const Region box = bounds(sighting.disc.margin);
    const double tallness = box.height / sighting.extent.height / (box.width / sighting.extent.width);
    return tallness < flattestDisc || sighting.cutOff > (tallness > narrowDisc ? mostCutOffIfNarrow : mostCutOff);
}

} // namespace

Quality measureQuality(const cv::Mat& picture, const Field& field, const Region& extent) {
    const Crop view = cut(picture, field, placementOf(extent.scaled(viewDiameters)), viewSide);
    const Measurer close(view, edgeReach);
    const Measurer whole(cut(picture, field, placementOf(field.square), 48), 2);
    return {.brightness = close.levelAt(0.75),
            .range = whole.levelAt(0.99) - whole.levelAt(0.01),
            .floor = close.floor(),
            .burnt = close.burnt(),
            .contrast = close.contrast(),
            .sharpness = close.worstSharpness(),
            .innerSharpness = Measurer(view, innerMargin).meanSharpness(),
            .grain = close.grain()};
}

std::optional<Withheld> judge(const Quality& quality, const Sighting* sighting) {
    if (quality.brightness < leastBrightness) {
        return Withheld::TooDark;
    }
    if (quality.range < leastRange || quality.floor > highestFloor || quality.burnt > mostBurnt) {
        return Withheld::WashedOut;
    }
    // With no disc, the middle of the field was measured, where little detail is to be expected.
    if (sighting == nullptr) {
        return Withheld::NoDisc;
    }
    if (isCutOff(*sighting)) {
        return Withheld::DiscCutOff;
    }
    if (quality.sharpness < leastSharpness || quality.innerSharpness < leastInnerSharpness ||
        quality.grain > mostGrain) {
        return Withheld::Blurred;
    }
    return quality.contrast < leastContrast ? std::optional(Withheld::WashedOut) : std::nullopt;
}

} // namespace arcuate
