#pragma once

#include "clinical/Case.h"
#include "report/Masthead.h"
#include "review/GazeReview.h"

namespace arcuate {

/// The gaze and attention on one frame of one image of a case.
struct GazeExhibit {
    Image image;
    int frame = 0;
    Picture picture;
    GazeReview review;
    /// That the image contradicts its recorded eye, if it does.
    QString warning;
};

/// Its score, those views and its tables, over as many pages as they need.
void writeGazePages(Page& page, const GazeExhibit& exhibit, std::span<const GazeView> views);

/// Every view of it, as a PDF of its own.
QByteArray makeGazeReport(const Case& study, const GazeExhibit& exhibit, const Stationery& stationery = {});

} // namespace arcuate
