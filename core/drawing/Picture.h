#pragma once

#include "drawing/Viewport.h"
#include "imaging/Pixels.h"

#include <QPainter>

namespace arcuate {

/// How a photograph is shown. None of it reaches the model.
struct Adjustments {
    bool redFree = false;
    /// Each from -1 to 1.
    double brightness = 0;
    double contrast = 0;

    bool operator==(const Adjustments&) const = default;
};

/// A decoded image with its halvings, so that drawing costs by the pixels shown and not by the pixels held.
class Picture {
public:
    Picture() = default;
    explicit Picture(const cv::Mat& rgb);

    [[nodiscard]] bool isNull() const { return levels_.empty(); }
    [[nodiscard]] const cv::Mat& pixels() const { return levels_.front(); }
    [[nodiscard]] QSize size() const { return {levels_.front().cols, levels_.front().rows}; }
    [[nodiscard]] double aspect() const { return static_cast<double>(size().width()) / size().height(); }

    /// Paints the part inside `visible` of the whole image at `imageRect`, resampled to `density` pixels a unit.
    void paint(QPainter& painter, const QRectF& imageRect, const QRectF& visible, double density,
               const Adjustments& adjustments = {}) const;

    /// Fills the box with a close-up of one region. Returns where the whole image would lie.
    QRectF paintRegion(QPainter& painter, const QRectF& box, const Region& region, double density,
                       const Adjustments& adjustments = {}) const;

private:
    std::vector<cv::Mat> levels_;
};

} // namespace arcuate
