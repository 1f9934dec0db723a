#include "intake/Likeness.h"

#include "imaging/Pixels.h"

#include <opencv2/imgproc.hpp>
#include <ranges>

namespace arcuate {

namespace {

/// Two decoders of one lossy stream differ in their rounding, and in how they spread its colours at an edge.
bool looksTheSame(const cv::Mat& one, const cv::Mat& other) {
    constexpr double mostMeanError = 1;
    constexpr double mostLocalError = 8;
    if (one.size() != other.size()) {
        return false;
    }
    const auto brightness = [](const cv::Mat& rgb) {
        cv::Mat grey;
        cv::cvtColor(rgb, grey, cv::COLOR_RGB2GRAY);
        return grey;
    };
    return cv::norm(one, other, cv::NORM_L1) <= mostMeanError * static_cast<double>(one.total() * one.channels()) &&
           cv::norm(brightness(one), brightness(other), cv::NORM_INF) <= mostLocalError;
}

} // namespace

bool isSameObject(const Document& one, const Document& other) {
    const auto identityOf = [](const Image& image) {
        return std::tie(image.uid, image.visit, image.eye, image.frames);
    };
    if (identityOf(one.header()) != identityOf(other.header()) || one.pdf() != other.pdf()) {
        return false;
    }
    return one.isPdf() || std::ranges::all_of(std::views::iota(0, one.header().frames), [&](int frame) {
               const auto first = one.decode(frame, fullSize);
               const auto second = other.decode(frame, fullSize);
               return first && second && looksTheSame(*first, *second);
           });
}

} // namespace arcuate
