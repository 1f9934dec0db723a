#include "report/GazePages.h"

#include "drawing/Typeface.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

#include <ranges>

namespace arcuate {
namespace {

constexpr double gap = Page::gap;
/// Two plates and the tables fit on a page.
constexpr double tallestPlate = 940;
constexpr double scaleWidth = 110;
constexpr double numberWidth = 160;
constexpr int widestPicture = 2700;

class GazeWriter {
    Q_DECLARE_TR_FUNCTIONS(GazeWriter)

public:
    GazeWriter(Page& page, const GazeExhibit& exhibit) : page_(page), exhibit_(exhibit) { beginPage(); }

    static QString title(const GazeExhibit& exhibit) {
        return isResearch(exhibit) ? tr("Research view") : tr("Gaze and attention");
    }

    void writeScore(const Result& result) {
        page_.useTo(page_.write(page_.room(), ScoreWording::summary(result), TextStyle::Body));
        const QString meaning = ScoreWording::basis(result) + u' ' + ScoreWording::scoreMeaning(result.prevalence);
        page_.useTo(page_.write(page_.room(), meaning, TextStyle::Small, Page::faint) + (gap / 2));
    }

    void writePlate(const Plate& plate) {
        const Picture& picture = exhibit_.picture;
        const double indent = plate.scale() ? scaleWidth + 16 : 0;
        const double height = std::min(tallestPlate, page_.room().width() / picture.aspect());
        makeRoom(height + page_.heightOf(plate.legend, TextStyle::Small, page_.room().width() - indent) + 8);
        const QRectF frame = fitIn(withHeight(page_.room(), height), picture.aspect());
        const double density = std::min(picture.size().width(), widestPicture) / frame.width();
        QPainter& painter = page_.painter();
        painter.setFont(typeface(20, QFont::DemiBold));
        if (plate.style == Plate::Style::PatchesStacked) {
            painter.fillRect(frame, Qt::black);
            paintStack(painter, frame, picture, plate.patches, density);
        } else {
            page_.picture(picture, frame, density);
            paintPlate(painter, frame, plate, {.opacity = 1});
        }
        page_.outline(frame);
        page_.useTo(frame.bottom() + 8);
        if (const auto colours = plate.scale()) {
            paintHeatScale(painter, {page_.room().left(), page_.room().top() + 12, scaleWidth, 18}, *colours);
        }
        page_.useTo(page_.write(page_.room().adjusted(indent, 0, 0, 0), plate.legend, TextStyle::Small, Page::faint) +
                    (gap / 2));
    }

    void writeTables(std::vector<TextTable> tables) {
        std::erase_if(tables, [](const TextTable& table) { return table.rows.isEmpty(); });
        const double width = (page_.room().width() - (2 * gap)) / 2;
        double tallest = 0;
        for (const TextTable& table : tables) {
            tallest = std::max(tallest, heightOf(table, width));
        }
        makeRoom(tallest);
        for (const auto& [column, table] : std::views::enumerate(tables)) {
            writeTable({page_.room().left() + (static_cast<double>(column) * (width + (2 * gap))), page_.room().top(),
                        width, page_.room().height()},
                       table);
        }
    }

private:
    static bool isResearch(const GazeExhibit& exhibit) {
        return exhibit.review.result && exhibit.review.result->isResearchOnly(exhibit.image);
    }

    void beginPage() {
        page_.flow(Wording::captionOfFrame(exhibit_.image, exhibit_.frame), TextStyle::Label);
        page_.skip(8);
        for (const QString& caution :
             {exhibit_.warning,
              isResearch(exhibit_) ? tr("For research only, and not for patient care.") : QString()}) {
            if (!caution.isEmpty()) {
                page_.useTo(page_.write(page_.room(), caution, TextStyle::Label, Page::caution) + 8);
            }
        }
    }

    void makeRoom(double height) {
        if (page_.need(height)) {
            beginPage();
        }
    }

    static double nameWidth(const TextTable& table, double width) {
        return width - (numberWidth * static_cast<double>(table.header.size() - 1));
    }

    double heightOf(const TextTable& table, double width) {
        double height = Page::captionHeight + page_.heightOf(table.note, TextStyle::Small, width);
        for (const QStringList& row : table.rows) {
            height += page_.heightOf(row.first(), TextStyle::Small, nameWidth(table, width));
        }
        return height;
    }

    void writeTable(QRectF box, const TextTable& table) {
        const auto writeRow = [&](const QStringList& row, const QColor& colour) {
            QRectF cell(box.topLeft(), QSizeF(nameWidth(table, box.width()), box.height()));
            box.setTop(page_.write(cell, row.first(), TextStyle::Small, colour));
            for (const QString& text : row.sliced(1)) {
                cell.translate(numberWidth, 0);
                page_.write(cell, text, TextStyle::Small, colour, Qt::AlignRight);
            }
        };
        writeRow(table.header, Page::accent);
        for (const QStringList& row : table.rows) {
            writeRow(row, Page::ink);
        }
        page_.write(box, table.note, TextStyle::Small, Page::faint);
    }

    Page& page_;

    const GazeExhibit& exhibit_;
};

} // namespace

void writeGazePages(Page& page, const GazeExhibit& exhibit, std::span<const GazeView> views) {
    GazeWriter writer(page, exhibit);
    if (exhibit.review.result) {
        writer.writeScore(*exhibit.review.result);
    }
    for (const GazeView view : views) {
        for (const Plate& plate : exhibit.review.plates(view)) {
            writer.writePlate(plate);
        }
    }
    writer.writeTables({exhibit.review.agreements(), exhibit.review.panels()});
}

QByteArray makeGazeReport(const Case& study, const GazeExhibit& exhibit, const Stationery& stationery) {
    constexpr std::array views{GazeView::Heatmap, GazeView::Attention, GazeView::Difference, GazeView::Path,
                               GazeView::FoiInput};
    return composePdf({.title = GazeWriter::title(exhibit), .study = study, .stationery = stationery},
                      [&](Page& page) { writeGazePages(page, exhibit, views); });
}

} // namespace arcuate
