#pragma once

#include "clinical/Image.h"
#include "imaging/Pixels.h"

namespace arcuate {

/// An invented eye. Whatever is drawn of it says "simulated" in its own pixels.
struct SimulatedEye {
    Eye eye = Eye::Right;
    /// Vertical cup-to-disc ratio.
    double cupRatio = 0.3;
    std::uint64_t seed = 1;
    /// How much smaller to draw the cup, as at an earlier visit. The vessels stay where they are.
    double earlierBy = 0;
};

/// A 45-degree colour photograph, `side` pixels square.
cv::Mat drawPhotograph(const SimulatedEye& eye, int side);

/// A one-page PDF of the nerve fibre layer's thickness around the disc. It needs a QGuiApplication.
QByteArray drawThicknessReport(const SimulatedEye& eye);

} // namespace arcuate
