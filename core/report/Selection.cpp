#include "report/Selection.h"

#include "clinical/Hanging.h"

#include <algorithm>
#include <set>

namespace arcuate {
namespace {

constexpr std::size_t mostRows = 2;

/// What the viewer shows first, then the other reports and images. Retakes and other readers' reports are
/// left out.
std::vector<std::size_t> byImportance(const Case& study) {
    std::vector<std::size_t> order;
    for (const Place place : {Place::RightReport, Place::LeftReport, Place::FullWidth}) {
        if (const auto first = defaultImage(study, {}, place); first && !study.images[*first].ownExport) {
            order.push_back(*first);
        }
    }
    for (std::size_t index = 0; index < study.images.size(); ++index) {
        const Image& image = study.images[index];
        const bool hangsWithTheEyes = image.kind == ImageKind::Fundus && isOneEye(image.eye);
        if (!hangsWithTheEyes && !image.ownExport && !std::ranges::contains(order, index)) {
            order.push_back(index);
        }
    }
    return order;
}

} // namespace

Selection::Selection(const Case& study, std::span<const Result> results, const Reading& reading) {
    // The one that the reader measured, since its ratio is the one in the trend.
    const auto photographOf = [&](Eye eye) {
        return outlinedPhotograph(study, reading, eye, results).or_else([&] {
            return standingPhotograph(study, results, eye);
        });
    };
    const auto right = photographOf(Eye::Right);
    const auto left = photographOf(Eye::Left);
    if (right || left) {
        photographs = {right, left};
    }
    for (const std::size_t index : byImportance(study)) {
        const Image& image = study.images[index];
        const bool second = isOneEye(image.eye) ? image.eye == Eye::Left : documents[1].size() < documents[0].size();
        std::vector<std::size_t>& column = documents.at(second ? 1 : 0);
        if (image.kind == ImageKind::Fundus && photographs.empty()) {
            photographs.emplace_back(index);
        } else if (column.size() < mostRows) {
            column.push_back(index);
        }
    }
    std::set<Figure> marked;
    for (std::size_t index = 0; index < study.images.size(); ++index) {
        for (const Annotation& annotation : reading.marksOn(study.images[index]).annotations) {
            if (annotation.frame > 0 || !std::ranges::contains(all(), index)) {
                marked.insert({.index = index, .frame = annotation.frame});
            }
        }
    }
    annotated.assign(marked.begin(), marked.end());
}

std::vector<std::size_t> Selection::all() const {
    std::vector<std::size_t> indices = documents[0];
    indices.insert(indices.end(), documents[1].begin(), documents[1].end());
    for (const std::optional<std::size_t>& photograph : photographs) {
        if (photograph) {
            indices.push_back(*photograph);
        }
    }
    return indices;
}

} // namespace arcuate
