#include "learning/DiscViews.h"

#include "analysis/DiscFinder.h"
#include "imaging/Jpeg.h"
#include "learning/Augmentation.h"
#include "learning/DiscScene.h"

namespace arcuate {
namespace {

constexpr double wideChance = 0.35;
constexpr double discLessChance = 0.16;

/// `CloseOnAtrophy` is the view that follows when the atrophy was taken for the disc from afar.
enum class Sight : std::uint8_t { WholeField, PartOfField, Close, CloseOnAtrophy, NoDisc };

Sight chooseSight(Chance& chance) {
    if (chance.happens(discLessChance)) {
        return Sight::NoDisc;
    }
    if (!chance.happens(wideChance)) {
        return chance.happens(0.12) ? Sight::CloseOnAtrophy : Sight::Close;
    }
    return chance.happens(0.65) ? Sight::WholeField : Sight::PartOfField;
}

Region nudged(Region region, double across, double down, Chance& chance) {
    region.x += chance.within(across) * region.width;
    region.y += chance.within(down) * region.height;
    return region;
}

/// Somewhere else on the field: of a few places, the one that stands out most, as a scar or an exudate does.
Region awayFrom(const Region& disc, const cv::Mat& picture, const Field& field, Chance& chance) {
    const double side = chance.between(1.5, 3.5) * disc.width / field.square.width;
    Region best = disc.scaled(closeViewDiameters);
    double strongest = -1;
    for (int attempt = 0; attempt < 12; ++attempt) {
        const Region region = field.around(nudged(field.square, 0.36, 0.36, chance).centre(), side);
        if (std::abs(region.centre().x - disc.centre().x) > 0.6 * (region.width + disc.width)) {
            const cv::Mat glimpse = cut(picture, field, placementOf(region), 9).filled();
            const double strength = std::abs(cv::mean(glimpse(cv::Rect(3, 3, 3, 3)))[1] - cv::mean(glimpse)[1]);
            best = strength > strongest ? region : best;
            strongest = std::max(strongest, strength);
        }
    }
    return best;
}

Region chooseRegion(Sight sight, const Region& disc, const cv::Mat& picture, const Field& field, Chance& chance) {
    switch (sight) {
    case Sight::WholeField: return nudged(field.square.scaled(chance.between(0.92, 1.25)), 0.05, 0.05, chance);
    case Sight::PartOfField: return nudged(disc.scaled(4.5 * chance.factor(2.2)), 0.4, 0.2, chance);
    case Sight::NoDisc: return awayFrom(disc, picture, field, chance);
    case Sight::CloseOnAtrophy:
        return nudged(disc.scaled(closeViewDiameters * chance.between(1.3, 2.4)), 0.12, 0.12, chance);
    case Sight::Close: break;
    }
    const double miss = chance.happens(0.3) ? 0.18 : 0.06;
    return nudged(disc.scaled(closeViewDiameters * chance.factor(1 + (3 * miss))), miss, miss, chance);
}

} // namespace

DiscView drawView(const OutlinedPhotograph& photograph, int side, Chance& chance) {
    const Field& field = photograph.field;
    const Sight sight = chooseSight(chance);
    const bool close = sight == Sight::Close;
    const bool mirrored = chance.happens(0.5);
    const cv::Mat picture = decodeJpeg(photograph.picture, sight == Sight::WholeField ? side : fullSize).value();
    const Region region = chooseRegion(sight, extentOf(photograph.disc.margin, field), picture, field, chance);
    const Placement placement = placementOf(region) * anyTurn(chance, mirrored);
    DiscScene scene(cut(picture, field, placement, side),
                    {.margin = mapped(placement.inv(), photograph.disc.margin),
                     .cup = mapped(placement.inv(), photograph.disc.cup)},
                    chance);
    if (photograph.graded && close && chance.happens(0.7)) {
        scene.resizeCup();
    }
    if (photograph.graded && chance.happens(0.6)) {
        scene.brightenDisc();
    }
    if (sight == Sight::CloseOnAtrophy || (sight != Sight::NoDisc && chance.happens(close ? 0.06 : 0.15))) {
        scene.addWideAtrophy();
    } else if (chance.happens(0.2)) {
        scene.addAtrophy();
    }
    if (!close && chance.happens(sight == Sight::NoDisc ? 0.35 : 0.15)) {
        scene.addScar(sight == Sight::NoDisc);
    }
    if (chance.happens(close ? 0.1 : 0.4)) {
        scene.addFlare();
    }
    if (sight != Sight::NoDisc && chance.happens(0.15)) {
        scene.moveEdgeToDisc();
    }
    if ((sight == Sight::PartOfField || sight == Sight::NoDisc) && chance.happens(0.5)) {
        scene.roundOff();
    }
    DiscView view = scene.finish(close ? 0.4 : 0.7);
    if (sight != Sight::NoDisc && isOneEye(photograph.eye)) {
        view.target.right = (photograph.eye == Eye::Right) != mirrored;
    }
    return view;
}

} // namespace arcuate
