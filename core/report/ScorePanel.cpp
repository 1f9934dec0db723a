#include "report/ScorePanel.h"

#include "drawing/Overlays.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

namespace arcuate {
namespace {

constexpr double figureHeight = 130;

void writeFacts(Page& page, QRectF box, const QList<ScoreWording::Fact>& facts) {
    for (const auto& [name, value] : facts) {
        if (!value.isEmpty()) {
            page.write(box, name, TextStyle::Small, Page::faint);
            box.setTop(page.write(box, value, TextStyle::Small, Page::ink, Qt::AlignRight));
        }
    }
}

} // namespace

void writeScorePanel(Page& page, const QRectF& box, const Picture& picture, const Result& result, Eye recorded) {
    if (result.withheld) {
        const double y = page.write(box, Wording::describe(result.status()), TextStyle::Heading, Page::faint);
        page.write(below(box, y), Wording::describe(*result.withheld), TextStyle::Body);
        return;
    }
    const QRectF figure = withHeight(box, figureHeight);
    const double column = closeUpSide + Page::gap;
    page.write(figure, ScoreWording::percent(result.probability().value_or(0)), TextStyle::Figure);
    if (result.disc) {
        writeDiscPanel(page, below(box, box.bottom() - closeUpSide), picture, *result.disc,
                       ScoreWording::facts(result, recorded));
    }
    const QRectF votes = box.adjusted(column, 0, 0, 0);
    const QRectF standing = below(box, figure.bottom()).adjusted(0, 0, closeUpSide - box.width(), 0);
    const double y = std::max(page.write(standing, ScoreWording::standing(result), TextStyle::Small),
                              page.write(below(votes, figure.bottom()), ScoreWording::votes(result), TextStyle::Small));
    paintVotes(page.painter(), withHeight(votes, figureHeight), result, {.scale = Page::faint, .dots = Page::accent});
    const QString warning = ScoreWording::eyeWarning(result, recorded);
    page.write(below(box, y), warning.isEmpty() ? ScoreWording::basis(result) : warning, TextStyle::Small,
               warning.isEmpty() ? Page::faint : Page::caution);
}

void writeDiscPanel(Page& page, const QRectF& box, const Picture& picture, const Disc& disc,
                    const QList<ScoreWording::Fact>& facts) {
    paintCloseUp(page.painter(), {box.topLeft(), QSizeF(closeUpSide, closeUpSide)}, picture, disc, true,
                 Page::photographDensity);
    writeFacts(page, box.adjusted(closeUpSide + Page::gap, 0, 0, Page::gap), facts);
}

void writeAsymmetry(Page& page, double difference) {
    page.flow(ScoreWording::asymmetry(difference), TextStyle::Label,
              difference >= notableAsymmetry ? Page::caution : Page::ink);
    page.skip(8);
}

} // namespace arcuate
