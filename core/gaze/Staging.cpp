#include "gaze/Staging.h"

#include "gaze/Detection.h"

namespace arcuate {
namespace {

/// Where only the screen's shape matters, and nothing states it.
constexpr QSize usualScreen(1920, 1080);

/// What a step of 1 in the frame spans.
QSizeF unitOf(Frame frame, QSizeF screen, QSizeF image) {
    switch (frame) {
    case Frame::ImageFractions: return image;
    case Frame::ScreenFractions: return screen;
    case Frame::ScreenPixels: break;
    }
    return {1, 1};
}

} // namespace

Outcome<Scanpath> scanpathOf(const Recording& recording, const Staging& staging) {
    const std::optional<QSize> stated = staging.screen.or_else([&] { return recording.screen; });
    if (recording.frame == Frame::ScreenPixels && !stated) {
        return fail(Fault::NoScreenSize);
    }
    // All in the screen's pixels.
    const QSizeF screen = stated.value_or(usualScreen);
    const QSizeF image = staging.image.value_or(screen).scaled(screen, Qt::KeepAspectRatio);
    const QSizeF unit = unitOf(recording.frame, screen, image);
    const QSizeF margin = recording.frame == Frame::ImageFractions ? QSizeF(0, 0) : (screen - image) / 2;

    Scanpath fixations = recording.samples.empty()
                             ? recording.fixations
                             : detectFixations(recording.samples, unit * staging.degreesAcross / screen.width());
    for (Fixation& fixation : fixations) {
        fixation.place = {.x = ((fixation.place.x * unit.width()) - margin.width()) / image.width(),
                          .y = ((fixation.place.y * unit.height()) - margin.height()) / image.height()};
    }
    std::erase_if(fixations, [](const Fixation& fixation) { return !Region().contains(fixation.place); });
    return fixations;
}

} // namespace arcuate
