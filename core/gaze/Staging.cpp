#include "gaze/Staging.h"

#include "gaze/Detection.h"

namespace arcuate {
namespace {

/// Where only the screen's shape matters, and nothing states it.
constexpr QSize usualScreen(1920, 1080);

} // namespace

Outcome<Staged> stage(const Recording& recording, const Staging& staging) {
    const std::optional<QSize> stated = staging.screen.or_else([&] { return recording.screen; });
    if (recording.frame == Frame::ScreenPixels && !stated) {
        return fail(Fault::NoScreenSize);
    }
    // All in the screen's pixels.
    const QSizeF screen = stated.value_or(usualScreen);
    const QSizeF image = staging.image.value_or(screen).scaled(screen, Qt::KeepAspectRatio);
    const QSizeF extent = recording.frame == Frame::ImageFractions ? image : screen;
    const QSizeF unit = recording.frame == Frame::ScreenPixels ? QSizeF(1, 1) : extent;

    Scanpath fixations = recording.samples.empty()
                             ? recording.fixations
                             : detectFixations(recording.samples, unit * staging.degreesAcross / screen.width());
    const Region whole{.width = extent.width() / unit.width(), .height = extent.height() / unit.height()};
    for (Fixation& fixation : fixations) {
        fixation.place = whole.fractionsOf(fixation.place);
    }
    return Staged{
        .fixations = fixations,
        .aspect = extent.width() / extent.height(),
        .image = Region::around(Region().centre(), image.width() / extent.width(), image.height() / extent.height()),
        .shapeIsAssumed = recording.frame == Frame::ScreenFractions && !stated};
}

Outcome<Scanpath> scanpathOf(const Recording& recording, const Staging& staging) {
    return stage(recording, staging).transform(&Staged::onImage);
}

} // namespace arcuate
