#pragma once

#include "clinical/Geometry.h"
#include "clinical/Image.h"

#include "clinical/Codes.h"
#include <format>
#include <map>

namespace arcuate {

/// The boxes that are blacked out before a page leaves de-identified. There may be none.
using Mask = std::vector<Region>;

/// By frame: those of one image that a user has looked at under a mask, and found to name nobody.
using Clearances = std::map<int, Mask>;

/// Further pages or frames cannot be masked, and stay behind.
constexpr int mostMaskedPages = 20;

/// One page or frame of an image.
struct MaskablePage {
    Image image;
    int frame = 0;

    /// Equal for pages that most likely have their names in the same places.
    [[nodiscard]] std::string layout() const {
        return std::format("{} {:.2f} {} {} {:05}", code(image.kind), image.aspect(), image.device, image.title, frame);
    }
};

} // namespace arcuate
