#include "simulation/Retina.h"

#include "imaging/Pixels.h"

#include <opencv2/imgproc.hpp>

#include <array>
#include <complex>

namespace arcuate {
namespace {

using Complex = std::complex<double>;

constexpr double pixelsPerDegree = 5;
constexpr double degree = CV_PI / 180;
/// Healthy eyes' deviation at one place, as a share of their mean.
constexpr double fibreSpread = 0.2;
constexpr double cellSpread = 0.115;

double bell(double distance, double width) {
    return std::exp(-distance * distance / (width * width));
}

double turn(double angle) {
    return std::remainder(angle, 360);
}

/// The square root opens the retina along the raphe, where the fibres from above and below end. They are then the
/// arcs of circles through the disc and its mirror image, and this is the angle at which each enters the disc.
double fibreAngle(cv::Point2d place, cv::Point2d disc) {
    const Complex opened = std::sqrt(Complex(place.x, place.y) / Complex(disc.x, disc.y));
    return turn(180 - ((std::atan2(disc.y, disc.x) + std::arg((opened - 1.0) / (opened + 1.0))) / degree));
}

double usualFibres(cv::Point2d place, cv::Point2d disc, double angle) {
    const double fromDisc = std::max(cv::norm(place - disc), Retina::circleRadius * 0.8);
    const double fromRaphe = place.x < 0 ? std::abs(place.y) : cv::norm(place);
    const double bundle = (UsualProfile::at(angle).mean() - 38) * std::pow(Retina::circleRadius / fromDisc, 0.56);
    return (32 + ((6 + bundle) * (1 - bell(fromRaphe, 7)))) * (1 - (0.85 * bell(cv::norm(place), 1.7)));
}

double usualCells(cv::Point2d place) {
    const double radius = std::hypot(place.x / 1.08, place.y);
    const double ring = radius < 4 ? 1 : bell(radius - 4, 4.8);
    return (49 + (45 * ring * (1 + (0.006 * place.x)))) * (1 - (0.6 * bell(radius, 1.65)));
}

/// Smooth noise with a deviation near 1, in blotches of about that many degrees.
cv::Mat1f blotches(cv::Size size, double degrees, Chance& chance) {
    const double pixels = degrees * pixelsPerDegree;
    return resized(chance.noise({cvCeil(size.width / pixels) + 1, cvCeil(size.height / pixels) + 1}, 1, 1), size);
}

cv::Mat1f probabilityOf(const cv::Mat1f& shareOfUsual, double spread) {
    cv::Mat1f probability = shareOfUsual.clone();
    for (float& value : probability) {
        value = static_cast<float>(std::erfc((1 - value) / spread / std::numbers::sqrt2) / 2);
    }
    return probability;
}

/// How one healthy eye's bundles differ from the usual ones.
class Build {
public:
    explicit Build(Chance& chance)
        : size_(std::clamp(1.01 + chance.normal(0.085), 0.83, 1.25)), upperShift_(chance.normal(6.5)),
          lowerShift_(chance.normal(6)), nasalThinning_(chance.happens(0.36) ? chance.between(0.1, 0.55) : 0),
          nasalAngle_(180 + chance.within(35)), nasalWidth_(chance.between(40, 80)),
          streaks_(resized(chance.noise({36, 1}, 0.06, 1), {361, 1})) {
        // Long eyes carry both bundles further temporally, which is what thins their nasal side.
        upperShift_ += nasalThinning_ * chance.between(5, 32);
        lowerShift_ += nasalThinning_ * chance.between(5, 32);
        // One eye's bundles are ridges along its vessels, steeper than the mean of many eyes.
        for (const double side : {1, -1, 1, -1}) {
            const double middle = 180 + (side * chance.between(60, 115));
            const double height = chance.between(0, 0.26);
            const double width = chance.between(6, 16);
            for (int angle = 0; angle < streaks_.cols; ++angle) {
                streaks_(angle) += static_cast<float>(height * (bell(angle - middle, width) - 0.07));
            }
        }
    }

    [[nodiscard]] double size() const { return size_; }

    [[nodiscard]] double fibres(cv::Point2d place, cv::Point2d disc, double angle) const {
        const double shift = (angle > 0 ? upperShift_ : lowerShift_) * std::sin(angle * degree);
        const double nasal = 1 - (nasalThinning_ * bell(turn(angle - nasalAngle_), nasalWidth_));
        return usualFibres(place, disc, angle + shift) * size_ * nasal * (1 + streaks_(cvRound(angle + 180)));
    }

private:
    double size_;
    double upperShift_;
    double lowerShift_;
    double nasalThinning_;
    double nasalAngle_;
    double nasalWidth_;
    cv::Mat1f streaks_;
};

/// What is left of fibres that had `healthy` of the usual thickness. `mottle` makes a defect patchy along its length.
double afterDamage(double healthy, const Damage& damage, double angle, double mottle) {
    double left = healthy * (1 - (damage.diffuse * (0.5 + (0.5 * std::abs(std::sin(angle * degree))))));
    for (const Bundle& bundle : damage.bundles) {
        // Loss stops at the raphe, as the fibres do.
        const double across = angle * bundle.angle > 0 ? 2 * (angle - bundle.angle) / bundle.width : 9;
        const double floor = std::min(left, bundle.remainder + (0.06 * mottle));
        left = std::lerp(left, floor, std::exp2(-std::pow(std::abs(across), 3)));
    }
    return left;
}

/// Marks that segmentation, floaters and a misplaced fovea leave on healthy and ill eyes alike.
void addArtefacts(const Retina& retina, cv::Mat1f& fibreShare, cv::Mat1f& cellShare, Chance& chance) {
    const auto dent = [&](cv::Mat1f& share, cv::Point2d centre, double radius, double depth) {
        cv::Mat1f mark(share.size(), 0);
        const cv::Size2d axes{radius * chance.factor(1.6), radius * chance.factor(1.6)};
        cv::ellipse(mark, retina.pixelOf(centre), axes * pixelsPerDegree, chance.within(90), 0, 360, depth, cv::FILLED);
        share -= share.mul(blurred(mark, radius * pixelsPerDegree / 3));
    };
    const auto anywhere = [&](cv::Rect2d area) {
        return cv::Point2d{chance.between(area.x, area.br().x), chance.between(area.y, area.br().y)};
    };
    if (chance.happens(0.5)) {
        dent(fibreShare, anywhere({-0.6, -0.6, 1.2, 1.2}), chance.between(0.5, 1.6), chance.between(0.35, 0.8));
    }
    while (chance.happens(0.4)) {
        dent(fibreShare, anywhere(retina.frame), chance.between(0.7, 2.6), chance.between(0.25, 0.6));
    }
    if (chance.happens(0.15)) {
        dent(fibreShare, anywhere({-12, -5, 4, 10}), chance.between(1.5, 3.5), chance.between(0.3, 0.6));
    }
    // A blink spoils a few lines, and a weak signal the scan's top or bottom edge.
    for (const auto& [often, y] : {std::pair(0.08, chance.within(14)), {0.2, chance.happens(0.5) ? 16.0 : -14.5}}) {
        if (chance.happens(often)) {
            const cv::Point from = retina.pixelOf({chance.between(-14, 8), y});
            cv::Mat1f mark(fibreShare.size(), 0);
            cv::line(mark, from, from + cv::Point(cvRound(chance.between(40, 160)), 0), chance.between(0.3, 0.7),
                     cvRound(chance.between(2, 9)));
            fibreShare -= fibreShare.mul(blurred(mark, 1.5));
        }
    }
    while (chance.happens(0.45)) {
        dent(cellShare, anywhere({-10, -10, 20, 20}), chance.between(0.6, 2), chance.between(0.12, 0.32));
    }
}

std::vector<cv::Point2d> scanCorners(const cv::Rect2d& frame, Chance& chance) {
    const cv::Point2d centre{frame.x + (frame.width / 2) - chance.between(0, 4),
                             frame.y + (frame.height / 2) + chance.normal(0.7)};
    const cv::RotatedRect scan(centre, cv::Size2d(41.5, 31.2), static_cast<float>(chance.normal(3.2)));
    std::array<cv::Point2f, 4> corners;
    scan.points(corners.data());
    return {corners.begin(), corners.end()};
}

} // namespace

UsualProfile UsualProfile::at(double angle) {
    // Every 15 degrees from -180.
    constexpr std::array fifths{45, 44, 49, 60,  65,  76, 98, 113, 95, 64, 50, 45, 48,
                                51, 57, 68, 100, 100, 78, 62, 64,  68, 59, 52, 45};
    constexpr std::array ninetyFifths{90, 92,  112, 143, 162, 185, 201, 199, 185, 140, 88,  72, 77,
                                      87, 106, 145, 180, 193, 178, 158, 159, 157, 135, 107, 90};
    const double step = (turn(angle) + 180) / 15;
    const int index = std::min(cvFloor(step), 23);
    const double t = step - index;
    // Catmull-Rom, round the circle.
    const auto smooth = [&](const auto& table) {
        const double before = table.at((index + 23) % 24);
        const double from = table.at(index);
        const double to = table.at(index + 1);
        const double after = table.at((index + 2) % 24);
        const double bend = ((1 - t) * ((2 * from) - before - to)) + (t * ((2 * to) - from - after));
        return std::lerp(from, to, t) + (t * (1 - t) * bend / 2);
    };
    return {.fifth = smooth(fifths), .ninetyFifth = smooth(ninetyFifths)};
}

Damage Damage::any(Chance& chance) {
    const double severity = std::pow(chance.between(0, 1), 1.6);
    Damage damage{.diffuse = severity > 0.55 ? chance.between(0, 0.36 * severity) : 0};
    if (chance.happens(0.06)) {
        return {.diffuse = chance.between(0.33, 0.5)};
    }
    // The lower half goes first more often, and nearer to the fovea.
    double side = chance.happens(0.62) ? -1 : 1;
    do {
        const double width = std::lerp(10, 55, severity * chance.between(0.3, 1));
        const double angle = chance.happens(0.12) ? chance.between(32, 55) : chance.between(52, 105);
        damage.bundles.push_back({.angle = side * angle,
                                  .width = width,
                                  .remainder = std::lerp(0.66, 0.32, std::sqrt(severity) * chance.between(0.3, 1))});
        side = -side;
    } while (damage.bundles.size() < 3 && chance.happens(0.2 + (0.5 * severity)));
    return damage;
}

Retina::Retina(const Damage& damage, Chance& chance)
    : disc{17.4 + chance.within(1.1), 1.8 + chance.within(0.7)}, frame(disc.x - 29.4, disc.y - 16.6, 41.5, 31),
      scanned(scanCorners(frame, chance)) {
    const cv::Size size = frame.size() * pixelsPerDegree;
    const Build build(chance);
    const double roughness = chance.between(0.6, 1.7);
    const cv::Mat1f mottle = blotches(size, 4, chance);
    const cv::Mat1f patchiness = blotches(size, 6, chance) + (0.6 * blotches(size, 2, chance));
    const cv::Mat1f grain = blotches(size, 1.2, chance);
    const cv::Mat1f cellMottle = blotches(size, 3, chance);
    const double cellSize = 1.02 + (0.4 * (build.size() - 1)) + std::clamp(chance.normal(0.05), -0.08, 0.1);
    // A flatter or wider pit thins a ring round the fovea, which crosses the raphe as glaucoma does not.
    const double ringDepth = chance.happens(0.45) ? chance.between(0.06, 0.22) : 0;
    const double ringRadius = chance.between(3, 8.5);
    const double cellLoss = chance.between(0.25, 0.75);

    cv::Mat1f fibreShare(size);
    cv::Mat1f cellShare(size);
    for (cv::Mat1f* map : {&fibres, &cells, &loss}) {
        map->create(size);
    }
    for (int index = 0; index < size.area(); ++index) {
        const cv::Point pixel(index % size.width, index / size.width);
        const cv::Point2d place = placeOf(pixel);
        const double angle = fibreAngle(place, disc);
        const double usual = usualFibres(place, disc, angle);
        const double healthy = build.fibres(place, disc, angle) / usual;
        const double lost = 1 - (afterDamage(healthy, damage, angle, patchiness(pixel)) / healthy);
        // Glia and vessels stay, and are much of the layer where it is thin.
        const double left = healthy * (1 - (lost * std::clamp(1.2 - (20 / usual), 0.0, 1.0)));
        const double noise = (0.03 * mottle(pixel)) + ((0.02 + (1 / std::max(usual, 25.0))) * grain(pixel));
        const double ring = 1 - (ringDepth * (1 + (0.35 * mottle(pixel))) * bell(cv::norm(place) - ringRadius, 1.7));
        fibres(pixel) = static_cast<float>(usual);
        cells(pixel) = static_cast<float>(usualCells(place));
        loss(pixel) = static_cast<float>(lost);
        fibreShare(pixel) = static_cast<float>(left * (1 + (roughness * noise)));
        cellShare(pixel) = static_cast<float>(cellSize * ring * (1 - (cellLoss * lost)) *
                                              (1 + (roughness * ((0.03 * cellMottle(pixel)) + (0.02 * grain(pixel))))));
    }
    fibreShare = blurred(fibreShare, 1.2);
    cellShare = blurred(cellShare, 1.8);
    addArtefacts(*this, fibreShare, cellShare, chance);
    fibres = fibres.mul(fibreShare);
    cells = cells.mul(cellShare);
    fibreProbability = probabilityOf(fibreShare, fibreSpread);
    cellProbability = probabilityOf(cellShare, cellSpread);
}

cv::Point2d Retina::placeOf(cv::Point pixel) const {
    return {frame.x + ((pixel.x + 0.5) / pixelsPerDegree), frame.br().y - ((pixel.y + 0.5) / pixelsPerDegree)};
}

cv::Point Retina::pixelOf(cv::Point2d place) const {
    return {cvFloor((place.x - frame.x) * pixelsPerDegree), cvFloor((frame.br().y - place.y) * pixelsPerDegree)};
}

cv::Point2d Retina::onCircle(double angle) const {
    return disc + (circleRadius * cv::Point2d(-std::cos(angle * degree), std::sin(angle * degree)));
}

double Retina::profileAt(double angle) const {
    double sum = 0;
    for (int offset = -4; offset <= 4; ++offset) {
        sum += fibres(pixelOf(onCircle(angle + offset)));
    }
    return sum / 9;
}

cv::Point2d Retina::alongFibre(double angle, double along) const {
    const Complex centre(disc.x, disc.y);
    const Complex ratio = std::polar(along, ((180 - angle) * degree) - std::arg(centre));
    const Complex place = std::pow((1.0 + ratio) / (1.0 - ratio), 2) * centre;
    return {place.real(), place.imag()};
}

} // namespace arcuate
