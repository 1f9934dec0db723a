#include "report/Report.h"

#include "clinical/Hanging.h"
#include "drawing/Overlays.h"
#include "drawing/Picture.h"
#include "drawing/Viewport.h"
#include "report/GazePages.h"
#include "report/Masthead.h"
#include "report/ScorePanel.h"
#include "report/Selection.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

#include <map>
#include <ranges>

namespace arcuate {
namespace {

constexpr double gap = Page::gap;
constexpr double captionHeight = Page::captionHeight;

/// Enough to read a report's smallest print when the PDF is enlarged.
constexpr int documentSide = 1400;

QRectF cell(const QRectF& box, QSize grid, int column, int row) {
    const QSizeF size(((box.width() + gap) / grid.width()) - gap, ((box.height() + gap) / grid.height()) - gap);
    return {box.topLeft() + QPointF(column * (size.width() + gap), row * (size.height() + gap)), size};
}

class ReportWriter {
    Q_DECLARE_TR_FUNCTIONS(ReportWriter)

public:
    ReportWriter(const Case& study, std::span<const Result> results, Selection selection,
                 std::map<std::size_t, Picture> pictures)
        : study_(study), results_(results), selection_(std::move(selection)), pictures_(std::move(pictures)) {}

    QByteArray write(const std::vector<Gaze>& gaze) {
        QRectF body = below(page_.area(), writeMasthead(page_, title(), study_) + gap);
        body.setBottom(writeFooter(page_, footerFacts()) - gap);
        if (!selection_.photographs.empty()) {
            const double pictureHeight = documentRows() == 0 ? 900 : 540;
            const QRectF band =
                withHeight(body, captionHeight + pictureHeight + (results_.empty() ? 0 : scorePanelHeight));
            for (const auto& [side, index] : std::views::enumerate(selection_.photographs)) {
                writeEye(cell(band, {2, 1}, static_cast<int>(side), 0), pictureHeight,
                         side == 0 ? Eye::Right : Eye::Left, index);
            }
            body.setTop(writeLegend(below(body, band.bottom() + (gap / 2))) + gap);
        }
        writeDocuments(body);
        for (const std::size_t index : inOrderOfEyes()) {
            // A patient's report is no place for a trainee's marks.
            appendGaze(index, expertsOf(gazeOn(gaze, study_.images[index])).recordings);
        }
        return page_.finish();
    }

private:
    [[nodiscard]] QStringList footerFacts() const {
        QStringList facts;
        for (const Result& result : results_) {
            if (!result.withheld) {
                facts << tr("Model %1").arg(QString::fromStdString(result.model));
            }
        }
        facts.removeDuplicates();
        if (results_.empty()) {
            facts << tr("Model output is not included");
        }
        if (const std::size_t omitted = study_.images.size() - pictures_.size(); omitted > 0) {
            facts << tr("Images of this case not shown: %1").arg(omitted);
        }
        return facts;
    }

    [[nodiscard]] std::vector<std::size_t> inOrderOfEyes() const {
        std::vector<std::size_t> indices = selection_.all();
        std::ranges::stable_sort(indices, {}, [&](std::size_t index) { return placeOf(study_.images[index]); });
        return indices;
    }

    void appendGaze(std::size_t index, const std::vector<Gaze>& own) {
        const Image& image = study_.images[index];
        GazeReview review{.aspect = pictures_.at(index).aspect(), .own = own};
        if (!own.empty()) {
            review.shown = groupsOf(own).front();
        }
        if (!results_.empty()) {
            review.sheet = results_[index].sheet;
            review.result = results_[index].withheld ? std::nullopt : std::optional(results_[index]);
        }
        if (!own.empty() || (review.result && image.kind == ImageKind::Report)) {
            page_.turn();
            writeGazePages(
                page_, page_.area().bottom(), study_,
                {.image = image,
                 .picture = pictures_.at(index),
                 .review = review,
                 .warning = results_.empty() ? QString() : ScoreWording::eyeWarning(results_[index], image.eye)},
                std::array{GazeView::Heatmap, GazeView::Attention});
        }
    }

    void writeCaption(const QRectF& box, const QString& text) {
        page_.setStyle(TextStyle::Label);
        const QString fitted = page_.painter().fontMetrics().elidedText(text, Qt::ElideRight, qFloor(box.width()) - 2);
        page_.write(box, fitted, TextStyle::Label);
    }

    void writeEye(const QRectF& box, double pictureHeight, Eye side, std::optional<std::size_t> index) {
        const QRectF frame = withHeight(below(box, box.top() + captionHeight), pictureHeight);
        if (!index) {
            writeCaption(box, Wording::describe(side));
            page_.painter().fillRect(frame, QColor(244, 245, 247));
            page_.write(frame, tr("No photograph"), TextStyle::Body, Page::faint, Qt::AlignCenter);
            return;
        }
        writeCaption(box, Wording::caption(study_.images[*index]));
        const Picture& picture = pictures_.at(*index);
        const QRectF imageRect = fitIn(frame, picture.aspect());
        page_.painter().fillRect(frame, Qt::black);
        picture.paint(page_.painter(), imageRect, imageRect, Page::photographDensity);
        if (!results_.empty()) {
            paintOverlays(page_.painter(), imageRect, results_[*index], {.outlines = false}, 2);
            writeScorePanel(page_, below(box, frame.bottom() + (gap / 2)), picture, results_[*index],
                            study_.images[*index].eye);
        }
    }

    /// Of the two photographs that stand for the eyes.
    [[nodiscard]] std::optional<double> pairAsymmetry() const {
        const auto& pair = selection_.photographs;
        return pair.size() == 2 && pair[0] && pair[1]
                   ? asymmetry(results_[pair[0].value_or(0)], results_[pair[1].value_or(0)])
                   : std::nullopt;
    }

    double writeLegend(const QRectF& box) {
        const auto scored =
            std::ranges::find_if(results_, [](const Result& result) { return result.disc.has_value(); });
        if (scored == results_.end()) {
            return box.top();
        }
        double y = box.top();
        if (const std::optional<double> difference = pairAsymmetry()) {
            y = page_.write(box, ScoreWording::asymmetry(*difference), TextStyle::Label,
                            *difference >= notableAsymmetry ? Page::caution : Page::ink) +
                8;
        }
        y = page_.write(below(box, y),
                        ScoreWording::scoreMeaning(scored->prevalence) + u' ' + ScoreWording::outlineLegend(),
                        TextStyle::Small, Page::faint);
        paintHeatScale(page_.painter(), QRectF(box.left(), y + 12, 110, 18), HeatColours::Attention);
        return page_.write(below(box, y).adjusted(126, 0, 0, 0), ScoreWording::attentionLegend(), TextStyle::Small,
                           Page::faint);
    }

    [[nodiscard]] int documentRows() const {
        return static_cast<int>(std::max(selection_.documents[0].size(), selection_.documents[1].size()));
    }

    /// Each eye's in its own column; or one above the other, if there is one row and that draws them larger.
    void writeDocuments(const QRectF& box) {
        const auto all = selection_.documents | std::views::join | std::ranges::to<std::vector>();
        const auto count = static_cast<int>(all.size());
        if (documentRows() == 1 &&
            frameOf(cell(box, {1, count}, 0, 0), all[0]).width() > frameOf(cell(box, {2, 1}, 0, 0), all[0]).width()) {
            for (int row = 0; row < count; ++row) {
                writeDocument(cell(box, {1, count}, 0, row), all[row]);
            }
            return;
        }
        for (const auto& [column, indices] : std::views::enumerate(selection_.documents)) {
            for (const auto& [row, index] : std::views::enumerate(indices)) {
                writeDocument(cell(box, {2, documentRows()}, static_cast<int>(column), static_cast<int>(row)), index);
            }
        }
    }

    /// Its score, or why it has none.
    [[nodiscard]] QString scoreLine(std::size_t index) const {
        if (results_.empty()) {
            return {};
        }
        const Result& result = results_[index];
        const Image& image = study_.images[index];
        if (const QString warning = ScoreWording::eyeWarning(result, image.eye); !warning.isEmpty()) {
            return warning;
        }
        if (!result.withheld) {
            return ScoreWording::summary(result);
        }
        return image.kind == ImageKind::Report ? QString() : Wording::describe(*result.withheld);
    }

    [[nodiscard]] QRectF frameOf(const QRectF& space, std::size_t index) const {
        const QRectF room = space.adjusted(0, captionHeight, 0, scoreLine(index).isEmpty() ? 0 : -captionHeight);
        QRectF frame = fitIn(room, pictures_.at(index).aspect());
        frame.moveTop(room.top());
        return frame;
    }

    void writeDocument(const QRectF& space, std::size_t index) {
        const Image& image = study_.images[index];
        const Picture& picture = pictures_.at(index);
        const QRectF frame = frameOf(space, index);
        const QStringList remarks = image.frames > 1 ? QStringList{tr("1 of %1").arg(image.frames)} : QStringList();
        writeCaption(space.adjusted(frame.left() - space.left(), 0, 0, 0), Wording::caption(image, remarks));
        picture.paint(page_.painter(), frame, frame,
                      std::min(picture.size().height(), 2 * documentSide) / frame.height());
        page_.outline(frame);
        if (!results_.empty()) {
            // A report stays legible here, and has its attention on a later page.
            paintOverlays(page_.painter(), frame, results_[index], {.attention = image.kind != ImageKind::Report}, 2);
            page_.write(below(space, frame.bottom() + 8), scoreLine(index), TextStyle::Small, Page::ink,
                        Qt::AlignHCenter);
        }
    }

    [[nodiscard]] QString title() const {
        return selection_.photographs.empty() ? tr("Image review") : tr("Optic disc analysis");
    }

    const Case& study_;
    std::span<const Result> results_;
    Selection selection_;
    std::map<std::size_t, Picture> pictures_;
    Page page_{title()};
};

} // namespace

Outcome<QByteArray> makeReport(const Case& study, std::span<const Result> results, const DocumentSource& documents,
                               const std::vector<Gaze>& gaze) {
    const std::vector<Result> clinical = forClinic(study, results);
    Selection selection(study, clinical);
    std::map<std::size_t, Picture> pictures;
    for (const std::size_t index : selection.all()) {
        const auto decoded =
            documents(index).and_then([](const Document& document) { return document.decode(0, documentSide); });
        if (!decoded) {
            return std::unexpected(decoded.error());
        }
        pictures[index] = Picture(*decoded);
    }
    return ReportWriter(study, clinical, std::move(selection), std::move(pictures)).write(gaze);
}

} // namespace arcuate
