#pragma once

#include "drawing/Plate.h"
#include "review/GazeGroup.h"

namespace arcuate {

enum class GazeView : std::uint8_t { Heatmap, Path, Attention, SideBySide, Difference, FoiInput, ImageAlone };

constexpr std::array allGazeViews{GazeView::Heatmap,    GazeView::Path,     GazeView::Attention, GazeView::SideBySide,
                                  GazeView::Difference, GazeView::FoiInput, GazeView::ImageAlone};

/// Rows of text under a header. Each row begins with its name.
struct TextTable {
    QStringList header;
    QList<QStringList> rows;
    QString note;
};

/// One image's gaze beside its model's attention: every figure, number and legend, for the window and the page.
struct GazeReview {
    Q_DECLARE_TR_FUNCTIONS(GazeReview)

public:
    /// The image's width over its height.
    double aspect = 1;
    std::optional<Sheet> sheet;
    /// Those made on this image.
    std::vector<Gaze> own;
    GazeGroup shown;
    /// A score that may be shown.
    std::optional<Result> result;
    /// What the FOI ViT takes from the image.
    std::vector<Region> fixatedPatches;
    bool foiIsStarter = false;

    /// Empty if the view lacks what it needs. The scanpath is that of the group's first recording.
    [[nodiscard]] std::vector<Plate> plates(GazeView view) const;

    /// The attention against the gaze shown, and each trainee against the experts.
    [[nodiscard]] TextTable agreements() const;

    /// The shares of dwell and attention, and the panels skipped. It has no rows unless the report is wide-field.
    [[nodiscard]] TextTable panels() const;

private:
    [[nodiscard]] Plate gazePlate() const;
    [[nodiscard]] Plate attentionPlate(const Result& scored) const;
};

} // namespace arcuate
