#include "simulation/SimulatedEye.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

// Drawn as a right eye on a unit square, and mirrored for a left one.
namespace arcuate {
namespace {

using std::numbers::pi;

constexpr double fieldRadius = 0.48;
constexpr double discRadius = 0.06;
/// OpenCV draws with this many bits of sub-pixel position.
constexpr int subPixelBits = 4;

class Retina {
public:
    Retina(const SimulatedEye& eye, int side)
        : side_(side), cupRatio_(eye.cupRatio - eye.earlierBy), finalRatio_(eye.cupRatio), random_(eye.seed * 7919) {
        disc_.x += random_.uniform(-0.015, 0.015);
        disc_.y += random_.uniform(-0.015, 0.015);
    }

    cv::Mat draw() {
        paintBackground();
        paintDisc();
        paintVessels();
        cv::Mat grain(pixels_.size(), CV_8UC3);
        random_.fill(grain, cv::RNG::UNIFORM, 0, 4);
        pixels_ += grain;
        cv::Mat field = blank();
        drawEllipse(field, {0.5, 0.5}, {fieldRadius, fieldRadius});
        blend(255 - field, {0, 0, 0});
        return pixels_;
    }

private:
    [[nodiscard]] cv::Mat blank() const { return cv::Mat::zeros(side_, side_, CV_8U); }

    [[nodiscard]] cv::Point fine(cv::Point2d point) const { return point * side_ * (1 << subPixelBits); }

    void drawEllipse(cv::Mat& mask, cv::Point2d centre, cv::Point2d radii) const {
        cv::ellipse(mask, fine(centre), cv::Size(fine(radii)), 0, 0, 360, 255, cv::FILLED, cv::LINE_AA, subPixelBits);
    }

    void blend(const cv::Mat& mask, const cv::Scalar& colour, double strength = 1, double softness = 0) {
        cv::Mat weight;
        mask.convertTo(weight, CV_32F, strength / 255);
        if (softness > 0) {
            const int width = (2 * cvRound(softness * side_)) + 1;
            cv::blur(weight, weight, {width, width});
            cv::blur(weight, weight, {width, width});
        }
        cv::blendLinear(cv::Mat(pixels_.size(), CV_8UC3, colour), pixels_, weight, 1 - weight, pixels_);
    }

    /// Blood absorbs a share of each colour, so a vessel is paler on the disc than on the retina.
    void darken(const cv::Mat& mask, const cv::Scalar& absorbed) {
        cv::Mat weight;
        cv::cvtColor(blurred(mask, 0.0011 * side_), weight, cv::COLOR_GRAY2RGB);
        pixels_ -= pixels_.mul(weight.mul(absorbed), 1.0 / 255);
    }

    void blendEllipse(cv::Point2d centre, cv::Point2d radii, const cv::Scalar& colour, double strength,
                      double softness) {
        cv::Mat mask = blank();
        drawEllipse(mask, centre, radii);
        blend(mask, colour, strength, softness);
    }

    void paintBackground() {
        pixels_ = cv::Mat(side_, side_, CV_8UC3, cv::Scalar(112, 42, 24));
        blendEllipse({0.54, 0.5}, {0.4, 0.38}, {196, 92, 48}, 1, 0.11);
        for (const int cells : {14, 70, 220}) {
            cv::Mat mottling(cells, cells, CV_8U);
            random_.fill(mottling, cv::RNG::UNIFORM, 0, 256);
            blend(resized(mottling, pixels_.size()), {140, 52, 30}, 0.13);
        }
        const cv::Point2d fovea = disc_ + cv::Point2d(-0.31, 0.025);
        blendEllipse(fovea, {0.07, 0.062}, {122, 46, 26}, 0.6, 0.04);
        blendEllipse(fovea, {0.018, 0.018}, {92, 32, 20}, 0.6, 0.012);
    }

    void paintDisc() {
        const cv::Point2d radii(discRadius * 0.95, discRadius);
        const double damage = std::clamp((cupRatio_ - 0.5) * 2.5, 0.0, 1.0);
        // The nerve fibres' sheen fades with damage, and a crescent of atrophy grows on the temporal side.
        blendEllipse(disc_, radii * 1.8, {214, 116, 72}, 0.35 * (1 - damage), 0.035);
        blendEllipse(disc_ - cv::Point2d(0.008, 0), radii * 1.17, {132, 62, 38}, 0.65 * damage, 0.005);
        blendEllipse(disc_ - cv::Point2d(0.005, 0), radii * 1.1, {214, 136, 88}, 0.8 * damage, 0.003);
        blendEllipse(disc_, radii, cv::Scalar(240, 138, 82) - cv::Scalar(12, 12, 12) * damage, 0.95,
                     0.004 - (0.002 * damage));

        const cv::Point2d cup = disc_ + cv::Point2d(-0.003, 0.004 * damage);
        // A healthy rim is pinkest at its margin, and pales towards the cup.
        blendEllipse(cup, radii * 0.6, {250, 176, 112}, 0.7 * (1 - damage), 0.022);
        blendEllipse(cup, radii * cupRatio_, {240, 184, 118}, 0.9, 0.007 - (0.004 * damage));
        blendEllipse(cup, radii * cupRatio_ * 0.65, {250, 216, 160}, 0.85, 0.009);
        cv::Mat pores = blank();
        for (int pore = 0; pore < 40; ++pore) {
            const double across = random_.gaussian(0.24);
            drawEllipse(pores, cup + cv::Point2d(across, random_.gaussian(0.28)) * discRadius * cupRatio_,
                        {0.002, 0.0024});
        }
        blend(pores, {196, 150, 108}, 0.5 * damage, 0.0012);
    }

    struct Branch {
        cv::Point2d position;
        double heading = 0;
        /// Radians a step; it bends the temporal vessels round the macula.
        double bend = 0;
        double width = 0;
    };

    void growTree(cv::Mat& mask, const Branch& trunk) {
        constexpr double stride = 0.006;
        std::vector growing{trunk};
        while (!growing.empty()) {
            Branch branch = growing.back();
            growing.pop_back();
            double wander = 0;
            for (int step = 0; branch.width > 0.0011; ++step) {
                wander = (0.75 * wander) + random_.gaussian(0.02);
                branch.heading += branch.bend + wander;
                branch.bend *= 0.982;
                const cv::Point2d next =
                    branch.position + stride * cv::Point2d(std::cos(branch.heading), std::sin(branch.heading));
                cv::line(mask, fine(branch.position), fine(next), std::min(255.0, 70 + (branch.width * 36000)),
                         std::max(1, cvRound(branch.width * side_)), cv::LINE_AA, subPixelBits);
                branch.position = next;
                branch.width = (branch.width * 0.992) - 0.000016;
                if (step > 10 && step % 7 == 0 && random_.uniform(0, 3) > 0) {
                    const double turn = random_.uniform(0.5, 1.0) * (random_.uniform(0, 2) == 0 ? 1 : -1);
                    growing.push_back(
                        {.position = next, .heading = branch.heading + turn, .width = branch.width * 0.5});
                }
            }
        }
    }

    void paintVessels() {
        // A growing cup pushes the trunk towards the nasal rim.
        const cv::Point2d trunk = disc_ + cv::Point2d(discRadius * 0.62 * finalRatio_ * finalRatio_, 0);
        for (const bool vein : {false, true}) {
            cv::Mat mask = blank();
            const double width = vein ? 0.009 : 0.0065;
            const double lean = vein ? 0 : 0.16;
            for (const double down : {-1.0, 1.0}) {
                const cv::Point2d root = trunk + cv::Point2d(vein ? 0 : 0.006, down * random_.uniform(0.0, 0.008));
                growTree(mask,
                         {.position = root, .heading = down * ((pi / 2) + lean), .bend = down * 0.033, .width = width});
                growTree(mask, {.position = root, .heading = down * (0.95 - (3 * lean)), .width = width * 0.65});
                growTree(mask, {.position = root, .heading = down * (2.7 - (3 * lean)), .width = width * 0.3});
            }
            darken(mask, vein ? cv::Scalar(0.2, 0.42, 0.36) : cv::Scalar(0.07, 0.28, 0.26));
        }
    }

    int side_;
    double cupRatio_;
    double finalRatio_;
    cv::RNG random_;
    cv::Point2d disc_{0.72, 0.485};
    cv::Mat pixels_;
};

} // namespace

cv::Mat drawPhotograph(const SimulatedEye& eye, int side) {
    cv::Mat pixels = Retina(eye, side).draw();
    if (eye.eye == Eye::Left) {
        cv::flip(pixels, pixels, 1);
    }
    cv::putText(pixels, "SIMULATED", cv::Point2d(0.015, 0.98) * side, cv::FONT_HERSHEY_SIMPLEX, side / 1050.0,
                cv::Scalar::all(190), std::max(1, side / 500), cv::LINE_AA);
    return pixels;
}

} // namespace arcuate
