#include "report/Figures.h"

#include "drawing/Annotations.h"
#include "drawing/Overlays.h"
#include "drawing/Typeface.h"
#include "drawing/Viewport.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

namespace arcuate {
namespace {

constexpr double captionHeight = Page::captionHeight;
/// A document is not squeezed into less.
constexpr double leastRowHeight = 1000;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Figures)
};

class DocumentWriter {
public:
    DocumentWriter(Page& page, const ReportContent& content, const Pictures& pictures)
        : page_(page), content_(content), pictures_(pictures) {}

    [[nodiscard]] QRectF frameOf(const QRectF& space, Figure figure) const {
        const QRectF room = space.adjusted(0, captionHeight, 0, footnote(figure).isEmpty() ? 0 : -captionHeight);
        QRectF frame = fitIn(room, pictures_.at(figure).aspect());
        frame.moveTop(room.top());
        return frame;
    }

    /// Returns where it ends.
    double write(const QRectF& space, Figure figure) {
        const Image& image = content_.study.images[figure.index];
        const Picture& picture = pictures_.at(figure);
        const QRectF frame = frameOf(space, figure);
        page_.caption(space.adjusted(frame.left() - space.left(), 0, 0, 0),
                      Wording::captionOfFrame(image, figure.frame));
        page_.picture(picture, frame, std::min(picture.size().height(), 2 * documentSide) / frame.height());
        page_.outline(frame);
        writeMarks(page_, frame, content_, figure);
        if (content_.printsModel() && !content_.reading) {
            // A report stays legible here, and has its attention on a later page.
            paintOverlays(page_.painter(), frame, content_.results[figure.index],
                          {.attention = image.kind != ImageKind::Report}, 2);
            page_.write(below(space, frame.bottom() + 8), footnote(figure), TextStyle::Small, Page::ink,
                        Qt::AlignHCenter);
        }
        return frame.bottom();
    }

private:
    [[nodiscard]] QString footnote(Figure figure) const {
        return content_.reading ? QString() : scoreLine(content_, figure.index);
    }

    Page& page_;
    const ReportContent& content_;
    const Pictures& pictures_;
};

} // namespace

QRectF writePhotograph(Page& page, const QRectF& box, const Case& study, const Pictures& pictures, Eye side,
                       std::optional<std::size_t> index) {
    const QRectF frame = below(box, box.top() + captionHeight);
    if (!index) {
        page.caption(box, Wording::describe(side));
        page.painter().fillRect(frame, Page::tint);
        page.write(frame, Words::tr("No photograph"), TextStyle::Body, Page::faint, Qt::AlignCenter);
        return frame;
    }
    page.caption(box, Wording::caption(study.images[*index]));
    const Picture& picture = pictures.at({.index = *index});
    const QRectF imageRect = fitIn(frame, picture.aspect());
    page.painter().fillRect(frame, Qt::black);
    page.picture(picture, imageRect, Page::photographDensity);
    return imageRect;
}

void paintMarks(QPainter& painter, const QRectF& imageRect, const Image& image, int frame, const Marks& marks,
                double lineWidth) {
    if (marks.disc && frame == 0) {
        paintDisc(painter, imageRect, *marks.disc, lineWidth);
    }
    painter.setFont(typeface(24, QFont::Medium));
    paintAnnotations(painter, imageRect, image, frame, marks);
}

void writeMarks(Page& page, const QRectF& imageRect, const ReportContent& content, Figure figure) {
    const Image& image = content.study.images[figure.index];
    paintMarks(page.painter(), imageRect, image, figure.frame, content.marksOn(image), 2);
}

void writeDocuments(Page& page, const ReportContent& content, const Selection& selection, const Pictures& pictures) {
    const int rows = selection.documentRows();
    if (rows == 0) {
        return;
    }
    if (content.reading) {
        page.beginSection(Words::tr("Reports and other images"), (rows + 0.5) * leastRowHeight);
    }
    DocumentWriter writer(page, content, pictures);
    const QRectF box = page.room();
    const auto all = selection.documents | std::views::join | std::ranges::to<std::vector>();
    const QSize stack(1, static_cast<int>(all.size()));
    double bottom = box.top();
    if (rows == 1 && writer.frameOf(cell(box, stack, 0), {all[0]}).width() >
                         writer.frameOf(cell(box, {2, 1}, 0), {all[0]}).width()) {
        for (int row = 0; row < stack.height(); ++row) {
            QRectF space = cell(box, stack, 0, row);
            space.moveTop(row > 0 && content.reading ? bottom + Page::gap : space.top());
            bottom = writer.write(space, {all[row]});
        }
    } else {
        for (const auto& [column, indices] : std::views::enumerate(selection.documents)) {
            for (const auto& [row, index] : std::views::enumerate(indices)) {
                bottom =
                    std::max(bottom, writer.write(cell(box, {2, rows}, static_cast<int>(column), static_cast<int>(row)),
                                                  {index}));
            }
        }
    }
    page.useTo(bottom + Page::gap);
}

void writeAnnotated(Page& page, const ReportContent& content, const std::vector<Figure>& figures,
                    const Pictures& pictures) {
    constexpr double height = 1.25 * leastRowHeight;
    if (!figures.empty()) {
        page.beginSection(Words::tr("Further annotated images"), height);
    }
    for (const Figure& figure : figures) {
        page.need(height);
        page.useTo(DocumentWriter(page, content, pictures).write(withHeight(page.room(), height), figure) + Page::gap);
    }
}

QString scoreLine(const ReportContent& content, std::size_t index) {
    if (!content.printsModel()) {
        return {};
    }
    const Result& result = content.results[index];
    const Image& image = content.study.images[index];
    if (const QString warning = ScoreWording::eyeWarning(result, image.eye); !warning.isEmpty()) {
        return warning;
    }
    if (!result.withheld) {
        return ScoreWording::summary(result);
    }
    return image.kind == ImageKind::Fundus ? Wording::describe(*result.withheld) : QString();
}

} // namespace arcuate
