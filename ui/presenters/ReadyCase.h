#pragma once

#include "clinical/CaseFile.h"
#include "drawing/Picture.h"
#include "workflow/Workspace.h"

namespace arcuate {

struct LoadedFrame {
    Picture picture;
    /// Kept so that its page can be drawn again at another zoom.
    std::optional<Document> pdf;
};

Outcome<LoadedFrame> loadFrame(const Workspace& workspace, const Image& image, int frame);

/// A case, with whatever has been worked out for showing it. What is absent is loaded once it is shown.
struct ReadyCase {
    CaseFile file;
    std::vector<Result> results;
    /// First frames, by the image's index.
    std::map<std::size_t, LoadedFrame> frames;
};

/// With its results, and the pictures that hang at first.
Outcome<ReadyCase> prepareCase(const Workspace& workspace, CaseId id);

} // namespace arcuate
