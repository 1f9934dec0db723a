// Which pictures may show who they are of, and so leave de-identified only under a mask that a user has checked.
#pragma once

#include "clinical/Mask.h"
#include "workflow/Workspace.h"

#include <stop_token>

namespace arcuate {

/// True only of an eye camera's or scanner's DICOM object that denies burned-in text, and seems to show none.
bool isFreeOfText(const Image& image, const Document& document);

/// The pages of these cases that need a mask, with those of one layout together. Those that have one are among them
/// only if `again`.
Outcome<std::vector<MaskablePage>> pagesToMask(const Workspace& workspace, const std::vector<CaseId>& ids, bool again,
                                               const std::stop_token& stop);

/// Non-zero inside the ellipse that fills a region of a picture.
cv::Mat ellipseMask(const Region& region, cv::Size size);

/// A copy with the boxes black.
cv::Mat masked(const cv::Mat& rgb, const Mask& mask);

} // namespace arcuate
