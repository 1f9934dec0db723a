#include "learning/Masks.h"

#include "intake/Document.h"

#include <QFileInfo>

namespace arcuate {
namespace {

constexpr int halfOfTheGraders = 128;
constexpr double shapeTolerance = 0.02;

std::unexpected<Error> unusable(const ManifestRow& row, const QString& path) {
    return fail(Fault::RowMaskUnusable, row.number, QFileInfo(path).fileName().toStdString());
}

Outcome<cv::Mat> readMask(const ManifestRow& row, const QString& path, const Image& image) {
    const auto picture =
        Document::open(path).and_then([](const Document& document) { return document.decode(0, fullSize); });
    if (!picture || std::abs((picture->size().aspectRatio() / image.aspect()) - 1) > shapeTolerance) {
        return unusable(row, path);
    }
    cv::Mat levels;
    cv::extractChannel(*picture, levels, 0);
    return cv::Mat(levels >= halfOfTheGraders);
}

} // namespace

Outcome<Masks> Masks::read(const ManifestRow& row, const Image& image) {
    return readMask(row, row.discMask, image).and_then([&](const cv::Mat& disc) -> Outcome<Masks> {
        if (cv::countNonZero(disc) == 0) {
            return unusable(row, row.discMask);
        }
        return readMask(row, row.cupMask, image).transform([&](const cv::Mat& cup) {
            return Masks{.disc = disc, .cup = cup};
        });
    });
}

double dice(const cv::Mat& one, const cv::Mat& other) {
    const int areas = cv::countNonZero(one) + cv::countNonZero(other);
    return areas == 0 ? 1 : 2.0 * cv::countNonZero(one & other) / areas;
}

} // namespace arcuate
