#pragma once

#include "clinical/CaseFile.h"
#include "drawing/Picture.h"
#include "workflow/Workspace.h"

namespace arcuate {

struct LoadedFrame {
    Picture picture;
    /// Kept if there is more to draw from it: other frames, or a page at another zoom.
    std::optional<Document> document;
};

Outcome<LoadedFrame> loadFrame(const Document& document, int frame);
Outcome<LoadedFrame> loadFirstFrame(const Workspace& workspace, const Image& image);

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
