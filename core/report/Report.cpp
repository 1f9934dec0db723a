#include "report/Report.h"

#include "drawing/Overlays.h"
#include "drawing/Picture.h"
#include "drawing/Viewport.h"
#include "report/Page.h"
#include "report/ScorePanel.h"
#include "report/Selection.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

#include <map>
#include <ranges>

namespace arcuate {
namespace {

constexpr double gap = Page::gap;
constexpr double captionHeight = 52;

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

    QByteArray write() {
        QRectF body = below(page_.area(), writeHeader() + gap);
        body.setBottom(writeFooter() - gap);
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
        return page_.finish();
    }

private:
    double writeHeader() {
        const QRectF area = page_.area();
        page_.write(area, title(), TextStyle::Label, Page::accent);
        if (study_.simulated()) {
            page_.write(area, Wording::simulated(), TextStyle::Label, Page::caution, Qt::AlignRight);
        }
        double y = page_.write(below(area, captionHeight), Wording::caseName(study_), TextStyle::Heading);
        y = page_.write(below(area, y), Wording::line(Wording::visitFacts(study_.visit())), TextStyle::Body);
        page_.rule(y + (gap / 2));
        return y + (gap / 4);
    }

    double writeFooter() {
        QStringList facts{results_.empty() ? tr("Model output is not included")
                                           : tr("Model %1").arg(QString::fromStdString(results_.front().model)),
                          tr("Arcuate %1").arg(QCoreApplication::applicationVersion()),
                          tr("Exported %1").arg(Wording::date(QDate::currentDate().toStdSysDays()))};
        if (const std::size_t omitted = study_.images.size() - pictures_.size(); omitted > 0) {
            facts << tr("Images of this case not shown: %1").arg(omitted);
        }
        const QRectF area = page_.area();
        const double top =
            area.bottom() - captionHeight - page_.heightOf(Wording::line(facts), TextStyle::Small, area.width());
        page_.rule(top - (gap / 3));
        const double y = page_.write(below(area, top), Wording::researchUse(), TextStyle::Label);
        page_.write(below(area, y), Wording::line(facts), TextStyle::Small, Page::faint);
        return top;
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
        if (std::ranges::all_of(results_, [](const Result& result) { return result.votes.empty(); })) {
            return box.top();
        }
        double y = box.top();
        if (const std::optional<double> difference = pairAsymmetry()) {
            y = page_.write(box, ScoreWording::asymmetry(*difference), TextStyle::Label,
                            *difference >= notableAsymmetry ? Page::caution : Page::ink) +
                8;
        }
        y = page_.write(below(box, y),
                        ScoreWording::scoreMeaning(results_.front().prevalence) + u' ' + ScoreWording::outlineLegend(),
                        TextStyle::Small, Page::faint);
        paintAttentionScale(page_.painter(), QRectF(box.left(), y + 12, 110, 18));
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

    /// For a picture that has no place among the eyes: its score, or why it has none.
    [[nodiscard]] QString scoreLine(std::size_t index) const {
        if (results_.empty() || study_.images[index].kind == ImageKind::Report) {
            return {};
        }
        const Result& result = results_[index];
        return result.withheld ? Wording::describe(*result.withheld)
                               : Wording::line({ScoreWording::percent(result.probability().value_or(0)),
                                                ScoreWording::standing(result), ScoreWording::votes(result)});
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
        page_.painter().setPen(QPen(QColor(200, 204, 210), 2));
        page_.painter().drawRect(frame);
        if (!results_.empty()) {
            paintOverlays(page_.painter(), frame, results_[index], {}, 2);
            page_.write(below(space, frame.bottom() + 8), scoreLine(index), TextStyle::Small, Page::ink,
                        Qt::AlignHCenter);
        }
    }

    static QString title() { return tr("Optic disc analysis"); }

    const Case& study_;
    std::span<const Result> results_;
    Selection selection_;
    std::map<std::size_t, Picture> pictures_;
    Page page_{title()};
};

} // namespace

Outcome<QByteArray> makeReport(const Case& study, std::span<const Result> results, const DocumentSource& documents) {
    Selection selection(study, results);
    std::map<std::size_t, Picture> pictures;
    for (const std::size_t index : selection.all()) {
        const auto decoded =
            documents(index).and_then([](const Document& document) { return document.decode(0, documentSide); });
        if (!decoded) {
            return std::unexpected(decoded.error());
        }
        pictures[index] = Picture(*decoded);
    }
    return ReportWriter(study, results, std::move(selection), std::move(pictures)).write();
}

} // namespace arcuate
