#pragma once

#include "analysis/DiscFinder.h"
#include "clinical/Result.h"
#include "intake/Document.h"

// The one path from a picture to the model's input, for the window, the command line and training.
namespace arcuate {

/// Model files name the preparation that they were trained on. Change the name when its output changes.
constexpr auto preparationName = "disc-crop-2";

/// How much wider than the model's crop a training crop is cut, to leave room for turning and zooming.
constexpr double trainingMargin = 1.5;

struct Prepared {
    /// Set if the engine failed, which says nothing of the image.
    std::optional<Error> failure;
    std::optional<Withheld> withheld;
    double clarity = 0;
    Eye apparentEye = Eye::Unknown;
    std::optional<Disc> disc;
    std::optional<Sheet> sheet;
    /// The model's crop on the image.
    Region region;
    /// The crop in RGB. A photograph's field is restored to a circle, with all outside it in the mean colour.
    cv::Mat crop;
    /// For training only: `trainingMargin` times as much at the same scale, as JPEG.
    QByteArray wideCrop;
};

enum class Purpose : std::uint8_t { Scoring, Training };

/// Finds the disc, judges the photograph, and crops around the disc to `side` pixels. It throws as the engine does.
Prepared prepare(const Examined& examined, const DiscFinder& finder, int side, Purpose purpose = Purpose::Scoring);

} // namespace arcuate
