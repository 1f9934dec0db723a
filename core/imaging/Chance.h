#pragma once

#include <opencv2/core.hpp>

#include <random>

namespace arcuate {

/// The draws that augmentation and simulation are written in. The same seed gives the same draws.
class Chance {
public:
    explicit Chance(std::uint64_t seed) : random_(seed) {}

    /// For seeds that lie close together, whose first draws would otherwise be alike.
    static Chance mixed(std::uint64_t seed) { return Chance(std::mt19937_64(seed)()); }

    double between(double least, double most) { return random_.uniform(least, most); }
    double within(double most) { return between(-most, most); }
    double normal(double deviation) { return random_.gaussian(deviation); }
    bool happens(double probability) { return between(0, 1) < probability; }
    /// Between 1/most and most, evenly on a log scale.
    double factor(double most) { return std::pow(most, within(1)); }
    std::size_t below(std::size_t count) { return random_(static_cast<unsigned>(count)); }

    cv::Mat noise(cv::Size size, double deviation, int channels = 3) {
        cv::Mat values(size, CV_32FC(channels));
        random_.fill(values, cv::RNG::NORMAL, 0, deviation);
        return values;
    }

private:
    cv::RNG random_;
};

} // namespace arcuate
