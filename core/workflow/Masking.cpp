#include "workflow/Masking.h"

#include "archive/Cases.h"
#include "archive/Masks.h"
#include "dicom/Dicom.h"

#include "imaging/Crop.h"
#include <QtConcurrent>
#include <opencv2/imgproc.hpp>

namespace arcuate {
namespace {

bool hasAny(const cv::Mat& marks) {
    constexpr int leastPixels = 24;
    return cv::countNonZero(marks) >= leastPixels;
}

/// A header's denial is often only a default. Lettering is thin and bright in some colour, or else stands out from the
/// surround in green, of which the camera's notch has little.
bool mayHaveLettering(const cv::Mat& rgb) {
    const std::optional<Field> field = findField(overview(rgb));
    if (!field || !field->round) {
        return true;
    }
    const int widestStroke = (std::min(rgb.cols, rgb.rows) / 60) | 1;
    cv::Mat strokes;
    cv::morphologyEx(rgb, strokes, cv::MORPH_TOPHAT, cv::Mat::ones(widestStroke, widestStroke, CV_8U));

    const cv::Mat outside = ~ellipseMask(field->square.scaled(1.04), rgb.size());
    cv::Mat green;
    cv::extractChannel(rgb, green, 1);
    cv::absdiff(green, cv::mean(green, outside), green);
    return hasAny(strokes.reshape(1) > 130) || hasAny((green > 70) & outside);
}

} // namespace

bool isFreeOfText(const Image& image, const Document& document) {
    constexpr int judgedSide = 800;
    const bool denies = document.isDicom() && !document.isPdf() &&
                        dicom::readHeader(document.bytes()).value_or(dicom::Header()).deniesBurnedInText;
    if (!denies || image.kind != ImageKind::Fundus) {
        return denies && image.kind == ImageKind::Volume;
    }
    return std::ranges::none_of(std::views::iota(0, image.frames), [&](int frame) {
        return document.decode(frame, judgedSide).transform(mayHaveLettering).value_or(true);
    });
}

Outcome<std::vector<MaskablePage>> pagesToMask(const Workspace& workspace, const std::vector<CaseId>& ids, bool again,
                                               const std::stop_token& stop) {
    using Pages = std::vector<MaskablePage>;
    const auto gather = [&](const ReadTransaction& records) {
        std::vector<Pages> images;
        for (const CaseId id : ids) {
            for (const Image& image : readCase(records, id).images) {
                const Clearances cleared = again ? Clearances() : readClearances(records, image.hash);
                Pages& pages = images.emplace_back();
                for (int frame = 0; frame < std::min(image.frames, mostMaskedPages); ++frame) {
                    if (!image.attached && !image.ownExport && !cleared.contains(frame)) {
                        pages.push_back({.image = image, .frame = frame});
                    }
                }
            }
        }
        return images;
    };
    const auto isSafe = [&](const Image& image) {
        return workspace.document(image)
            .transform([&](const Document& document) { return isFreeOfText(image, document); })
            .value_or(false);
    };
    return workspace.read(gather).transform([&](std::vector<Pages> images) {
        QtConcurrent::blockingFilter(images, [&](const Pages& pages) {
            return !pages.empty() && !stop.stop_requested() && !isSafe(pages.front().image);
        });
        Pages all = images | std::views::join | std::ranges::to<std::vector>();
        std::ranges::stable_sort(all, {}, &MaskablePage::layout);
        return all;
    });
}

cv::Mat ellipseMask(const Region& region, cv::Size size) {
    cv::Mat inside = cv::Mat::zeros(size, CV_8U);
    const cv::Rect box = pixelsOf(region, size);
    cv::ellipse(inside, cv::RotatedRect((box.tl() + box.br()) / 2, box.size(), 0), 255, cv::FILLED);
    return inside;
}

cv::Mat masked(const cv::Mat& rgb, const Mask& mask) {
    cv::Mat covered = rgb.clone();
    for (const Region& box : mask) {
        // A pixel more on each side, so that rounding uncovers nothing.
        cv::rectangle(covered, pixelsOf(box, rgb.size()) - cv::Point(1, 1) + cv::Size(2, 2), cv::Scalar::all(0),
                      cv::FILLED);
    }
    return covered;
}

} // namespace arcuate
