#pragma once

#include "clinical/Case.h"

#include <array>

namespace arcuate {

/// Where an image hangs, on screen and on the page. OD is on the viewer's left.
enum class Place : std::uint8_t { RightPhotograph, LeftPhotograph, RightReport, LeftReport, FullWidth };

constexpr std::array allPlaces{Place::RightPhotograph, Place::LeftPhotograph, Place::RightReport, Place::LeftReport,
                               Place::FullWidth};

/// An image whose eye is not certain never hangs on an eye's side.
Place placeOf(const Image& image);

/// `Unknown` for the full-width place.
Eye eyeAt(Place place);

/// The place across from this one; the full-width place faces itself.
Place opposite(Place place);

/// The index of the image that hangs at a place until the reader picks another.
std::optional<std::size_t> defaultImage(const Case& study, std::span<const Result> results, Place place);

} // namespace arcuate
