#include "clinical/Hanging.h"

namespace arcuate {

Place placeOf(const Image& image) {
    if (isOneEye(image.eye) && image.kind == ImageKind::Fundus) {
        return image.eye == Eye::Right ? Place::RightPhotograph : Place::LeftPhotograph;
    }
    if (isOneEye(image.eye) && image.kind == ImageKind::Report) {
        return image.eye == Eye::Right ? Place::RightReport : Place::LeftReport;
    }
    return Place::FullWidth;
}

Eye eyeAt(Place place) {
    if (place == Place::FullWidth) {
        return Eye::Unknown;
    }
    return place == Place::RightPhotograph || place == Place::RightReport ? Eye::Right : Eye::Left;
}

Place opposite(Place place) {
    switch (place) {
    case Place::RightPhotograph: return Place::LeftPhotograph;
    case Place::LeftPhotograph: return Place::RightPhotograph;
    case Place::RightReport: return Place::LeftReport;
    case Place::LeftReport: return Place::RightReport;
    case Place::FullWidth: break;
    }
    return place;
}

std::optional<std::size_t> defaultImage(const Case& study, std::span<const Result> results, Place place) {
    if (place == Place::RightPhotograph || place == Place::LeftPhotograph) {
        return standingPhotograph(study, results, eyeAt(place));
    }
    // Of another workstation's exports, its report says the most.
    const auto rank = [&](std::size_t index) {
        const Image& image = study.images[index];
        return std::pair(image.ownExport, image.ownExport && image.kind != ImageKind::Report);
    };
    std::optional<std::size_t> first;
    for (std::size_t index = 0; index < study.images.size(); ++index) {
        if (placeOf(study.images[index]) == place && (!first || rank(index) < rank(*first))) {
            first = index;
        }
    }
    return first;
}

} // namespace arcuate
