#include "presenters/ReadyCase.h"

#include "archive/Readings.h"
#include "clinical/Hanging.h"

#include <QtConcurrentMap>

namespace arcuate {
namespace {

/// A PDF page is first drawn this fine, and again for the zoom once it is in view.
constexpr int firstPageSide = 900;

} // namespace

Outcome<LoadedFrame> loadFrame(const Document& document, int frame) {
    return document.decode(frame, document.isPdf() ? firstPageSide : fullSize).transform([&](const cv::Mat& rgb) {
        return LoadedFrame{.picture = Picture(rgb),
                           .document = document.isPdf() || document.header().frames > 1 ? std::optional(document)
                                                                                        : std::nullopt};
    });
}

Outcome<LoadedFrame> loadFirstFrame(const Workspace& workspace, const Image& image) {
    return workspace.document(image).and_then([](const Document& document) { return loadFrame(document, 0); });
}

Outcome<ReadyCase> prepareCase(const Workspace& workspace, CaseId id) {
    return workspace.read(readCaseFile, id).transform([&](const CaseFile& file) {
        ReadyCase ready{.file = file, .results = workspace.results(file).value_or(std::vector<Result>())};
        // Storing the results has touched the case.
        if (const auto again = workspace.read(readCaseFile, id); again && again->study == file.study) {
            ready.file = *again;
        }
        std::vector<std::size_t> hung;
        for (const Place place : allPlaces) {
            if (const auto index = defaultImage(file.study, ready.results, place)) {
                hung.push_back(*index);
            }
        }
        const auto frames = QtConcurrent::blockingMapped<std::vector<Outcome<LoadedFrame>>>(
            hung, [&](std::size_t index) { return loadFirstFrame(workspace, file.study.images[index]); });
        for (const auto& [index, frame] : std::views::zip(hung, frames)) {
            if (frame) {
                ready.frames[index] = *frame;
            }
        }
        return ready;
    });
}

} // namespace arcuate
