#include "report/ModelSection.h"

#include "drawing/Heat.h"
#include "drawing/Overlays.h"
#include "report/Figures.h"
#include "report/ScorePanel.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

namespace arcuate {
namespace {

constexpr double gap = Page::gap;
constexpr double legendHeight = 220;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(ModelSection)
};

/// A signed report has only the outlines that the reader confirmed, and those stand in the reader's section.
Result printable(const ReportContent& content, std::size_t index) {
    Result result = content.results[index];
    if (content.isSigned) {
        result.disc.reset();
    }
    return result;
}

double pictureHeight(const ReportContent& content, const Selection& selection) {
    return selection.documentRows() == 0 && !content.reading ? 900 : 540;
}

double bandHeight(const ReportContent& content, const Selection& selection) {
    const double panel = content.isSigned ? bareScorePanelHeight : scorePanelHeight;
    return Page::captionHeight + pictureHeight(content, selection) + (content.printsModel() ? panel : 0);
}

void writeLegend(Page& page, const ReportContent& content, const std::vector<Result>& shown) {
    const auto scored = std::ranges::find(shown, Status::Scored, &Result::status);
    if (scored == shown.end()) {
        return;
    }
    if (const std::optional<double> difference = asymmetry(shown.front(), shown.back())) {
        writeAsymmetry(page, *difference);
    }
    page.flow(ScoreWording::scoreMeaning(scored->prevalence) +
                  (content.isSigned ? QString() : u' ' + ScoreWording::outlineLegend()),
              TextStyle::Small, Page::faint);
    paintHeatScale(page.painter(), QRectF(0, page.room().top() + 12, 110, 18), HeatColours::Attention);
    page.useTo(
        page.write(page.room().adjusted(126, 0, 0, 0), ScoreWording::attentionLegend(), TextStyle::Small, Page::faint));
}

} // namespace

void writeScoredPhotographs(Page& page, const ReportContent& content, const Selection& selection,
                            const Pictures& pictures) {
    if (selection.photographs.empty()) {
        return;
    }
    const QRectF band = withHeight(page.room(), bandHeight(content, selection));
    std::vector<Result> shown;
    for (const auto& [side, index] : std::views::enumerate(selection.photographs)) {
        const QRectF column = cell(band, {2, 1}, static_cast<int>(side));
        const QRectF frame = withHeight(column, Page::captionHeight + pictureHeight(content, selection));
        const QRectF imageRect = writePhotograph(page, frame, content.study, pictures, bothEyes.at(side), index);
        if (index && content.printsModel()) {
            shown.push_back(printable(content, *index));
            paintOverlays(page.painter(), imageRect, shown.back(), {.outlines = false}, 2);
            writeScorePanel(page, below(column, frame.bottom() + (gap / 2)), pictures.at({.index = *index}),
                            shown.back(), content.study.images[*index].eye);
        }
    }
    page.useTo(band.bottom() + (gap / 2));
    writeLegend(page, content, shown);
    page.skip(gap);
}

void writeModelSection(Page& page, const ReportContent& content, const Selection& selection, const Pictures& pictures) {
    QStringList documents;
    for (const std::size_t index : selection.documents | std::views::join) {
        if (const QString line = scoreLine(content, index); !line.isEmpty()) {
            documents << Wording::caption(content.study.images[index]) + QStringLiteral(": ") + line;
        }
    }
    if (!content.printsModel() || (selection.photographs.empty() && documents.isEmpty())) {
        return;
    }
    page.beginSection(Words::tr("Model output: computed, and not the reader's opinion"),
                      legendHeight + (selection.photographs.empty() ? 0 : bandHeight(content, selection)));
    writeScoredPhotographs(page, content, selection, pictures);
    page.flow(documents.join(u'\n'), TextStyle::Small);
}

} // namespace arcuate
