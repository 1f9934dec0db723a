#include "report/Report.h"

#include "clinical/Hanging.h"
#include "report/Figures.h"
#include "report/GazePages.h"
#include "report/ModelSection.h"
#include "report/ReaderSection.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

#include <QtConcurrentMap>

namespace arcuate {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

void withholdWhatIsUnfit(ReportContent& content) {
    content.results = forClinic(content.study, content.results);
    for (Result& result : content.results) {
        if (content.isSigned && result.starter) {
            result = result.forClinic({});
        }
    }
}

QString titleOf(const ReportContent& content, const Selection& selection) {
    if (content.reading) {
        const int number = content.signature.addendumNumber;
        return number == 0 ? Words::tr("Glaucoma imaging report")
                           : Words::tr("Glaucoma imaging report: addendum %1").arg(number);
    }
    return selection.photographs.empty() ? Words::tr("Image review") : Words::tr("Optic disc analysis");
}

QStringList factsOf(const ReportContent& content, const Pictures& pictures) {
    QStringList facts;
    std::size_t omitted = 0;
    for (std::size_t index = 0; index < content.study.images.size(); ++index) {
        const auto shown = pictures.lower_bound({.index = index});
        omitted += shown == pictures.end() || shown->first.index != index ? 1 : 0;
        if (content.printsModel() && !content.results[index].withheld) {
            facts << Words::tr("Model %1").arg(QString::fromStdString(content.results[index].model));
        }
    }
    facts.removeDuplicates();
    if (!content.printsModel()) {
        facts << Words::tr("Model output is not included");
    }
    if (omitted > 0) {
        facts << Words::tr("Images of this case not shown: %1").arg(omitted);
    }
    return facts;
}

/// A patient's report is no place for a trainee's gaze.
void appendGaze(Page& page, const ReportContent& content, std::size_t index, const Picture& picture) {
    const Image& image = content.study.images[index];
    GazeExhibit exhibit{
        .image = image,
        .picture = picture,
        .review = {.aspect = picture.aspect(), .own = expertsOf(gazeOn(content.gaze, image)).recordings}};
    GazeReview& review = exhibit.review;
    if (!review.own.empty()) {
        review.shown = groupsOf(review.own).front();
    }
    if (content.printsModel()) {
        const Result& result = content.results[index];
        review.sheet = result.sheet;
        review.result = result.withheld ? std::nullopt : std::optional(result);
        exhibit.warning = ScoreWording::eyeWarning(result, image.eye);
    }
    if (!review.own.empty() || (review.result && image.kind == ImageKind::Report)) {
        page.turn();
        page.beginSection(Words::tr("Gaze and attention"), 0);
        writeGazePages(page, exhibit, std::array{GazeView::Heatmap, GazeView::Attention});
    }
}

void writeBody(Page& page, const ReportContent& content, const Selection& selection, const Pictures& pictures) {
    if (content.reading) {
        writeReaderSection(page, content, *content.reading, selection, pictures);
        writeTrends(page, content.trends);
        writeDocuments(page, content, selection, pictures);
        writeAnnotated(page, content, selection.annotated, pictures);
        writeModelSection(page, content, selection, pictures);
    } else {
        writeScoredPhotographs(page, content, selection, pictures);
        writeDocuments(page, content, selection, pictures);
    }
    std::vector<std::size_t> indices = selection.all();
    std::ranges::stable_sort(indices, {}, [&](std::size_t index) { return placeOf(content.study.images[index]); });
    for (const std::size_t index : indices) {
        appendGaze(page, content, index, pictures.at({.index = index}));
    }
}

} // namespace

Outcome<QByteArray> makeReport(ReportContent content, const DocumentSource& documents) {
    withholdWhatIsUnfit(content);
    const Selection selection(content.study, content.results, content.reading.value_or(Reading()));
    std::vector<Figure> figures = selection.annotated;
    for (const std::size_t index : selection.all()) {
        figures.push_back({.index = index});
    }
    const auto decoded =
        QtConcurrent::blockingMapped<std::vector<Outcome<cv::Mat>>>(figures, [&](const Figure& figure) {
            return documents(figure.index).and_then([&](const Document& document) {
                return document.decode(figure.frame, documentSide);
            });
        });
    Pictures pictures;
    for (const auto& [figure, rgb] : std::views::zip(figures, decoded)) {
        if (!rgb) {
            return std::unexpected(rgb.error());
        }
        pictures[figure] = Picture(*rgb);
    }
    return composePdf({.title = titleOf(content, selection),
                       .study = content.study,
                       .stationery = content.stationery,
                       .draft = !content.isSigned,
                       .facts = factsOf(content, pictures)},
                      [&](Page& page) { writeBody(page, content, selection, pictures); });
}

} // namespace arcuate
