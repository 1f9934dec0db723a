#include "report/ReaderSection.h"

#include "drawing/Overlays.h"
#include "drawing/TrendChart.h"
#include "report/Figures.h"
#include "report/ScorePanel.h"
#include "wording/ReadingWording.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

namespace arcuate {
namespace {

constexpr double gap = Page::gap;
constexpr double photographHeight = 700;
constexpr double chartHeight = 430;

class ReaderWriter {
    Q_DECLARE_TR_FUNCTIONS(ReaderSection)

public:
    ReaderWriter(Page& page, const ReportContent& content, const Reading& reading)
        : page_(page), content_(content), reading_(reading) {}

    void writeAmendment() {
        if (content_.amends) {
            page_.flow(tr("This amends the report signed %1, which remains on file.")
                           .arg(ReadingWording::moment(*content_.amends)),
                       TextStyle::Label, Page::caution);
            page_.flow(QString::fromStdString(reading_.addendum).trimmed(), TextStyle::Body);
            page_.skip(gap);
        }
    }

    void writeImpressions() {
        constexpr double pad = 22;
        page_.beginSection(tr("The reader's assessment"), 200);
        const auto words = [&](Eye eye) { return ReadingWording::impression(reading_.of(eye)); };
        const double height = Page::captionHeight + (2 * pad) + tallest(words, TextStyle::Subheading, 2 * pad);
        for (const Eye eye : bothEyes) {
            const QRectF box = withHeight(column(eye), height);
            page_.painter().fillRect(box, Page::tint);
            const QRectF inner = box.adjusted(pad, pad, -pad, 0);
            page_.write(inner, Wording::describe(eye), TextStyle::Label, Page::faint);
            page_.write(below(inner, inner.top() + Page::captionHeight), words(eye), TextStyle::Subheading,
                        reading_.of(eye).impression ? Page::ink : Page::faint);
        }
        page_.skip(height + (gap / 2));
    }

    void writePhotographs(const Selection& selection, const Pictures& pictures) {
        if (selection.photographs.empty()) {
            return;
        }
        page_.need(photographHeight);
        for (const auto& [eye, index] : std::views::zip(bothEyes, selection.photographs)) {
            const QRectF imageRect =
                writePhotograph(page_, withHeight(column(eye), photographHeight), content_.study, pictures, eye, index);
            if (index) {
                writeMarks(page_, imageRect, content_, {.index = *index});
            }
        }
        page_.skip(photographHeight + (gap / 2));
        // It is about the record, so it is printed whether or not the model's output is.
        for (const auto& [image, result] : std::views::zip(content_.study.images, content_.results)) {
            if (const QString warning = ScoreWording::eyeWarning(result, image.eye);
                !warning.isEmpty() && image.kind == ImageKind::Fundus) {
                page_.flow(warning, TextStyle::Small, Page::caution);
            }
        }
        writeDiscs(selection, pictures);
    }

    void writeFindings() {
        page_.need(std::max(writeFindings(Eye::Right, false), writeFindings(Eye::Left, false)));
        page_.skip(std::max(writeFindings(Eye::Right, true), writeFindings(Eye::Left, true)));
    }

    void writeValues() {
        for (const Measure measure : allOf<Measure>()) {
            writeRow(ReadingWording::describe(measure), [&](const EyeReading& eye) {
                return eye.values.contains(measure) ? ReadingWording::value(measure, eye.values.at(measure))
                                                    : QString();
            });
        }
        // The first two stand in the impression.
        for (const Question question : allOf<Question>() | std::views::drop(2)) {
            writeRow(ReadingWording::describe(question), [&](const EyeReading& eye) {
                return eye.answers.contains(question) ? ReadingWording::describe(eye.answers.at(question)) : QString();
            });
        }
        writeRow(tr("Treatment"), [](const EyeReading& eye) { return QString::fromStdString(eye.treatment); });
        QStringList instruments;
        for (const auto& [instrument, name] : reading_.instruments) {
            instruments << tr("%1: %2").arg(ReadingWording::describe(instrument), QString::fromStdString(name));
        }
        page_.flow(Wording::line(instruments), TextStyle::Small, Page::faint);
        page_.skip(gap);
    }

    void writePlan() {
        for (const auto& [heading, text] :
             {std::pair(tr("Comment"), QString::fromStdString(reading_.comment).trimmed()),
              {tr("Plan"), QString::fromStdString(reading_.plan).trimmed()},
              {tr("Next visit"), reading_.recall ? ReadingWording::describe(*reading_.recall) : QString()}}) {
            if (!text.isEmpty()) {
                page_.need(2 * Page::captionHeight);
                page_.write(page_.room(), heading, TextStyle::Label, Page::accent);
                page_.flow(text, TextStyle::Body, Page::ink, 280);
                page_.skip(gap / 2);
            }
        }
    }

    void writeSignature() {
        const Signature& signature = content_.signature;
        page_.need(3 * Page::captionHeight);
        page_.rule(page_.room().top());
        page_.skip(gap / 2);
        if (content_.isSigned) {
            page_.flow(ReadingWording::signing(signature), TextStyle::Label);
        } else {
            page_.flow(
                tr("Draft by %1. It is not signed, and may change.").arg(ReadingWording::reader(signature.readerName)),
                TextStyle::Label, Page::caution);
        }
        page_.flow(whatWasSeen(), TextStyle::Small, Page::faint);
        page_.skip(gap);
    }

private:
    [[nodiscard]] QRectF column(Eye eye) const { return cell(page_.room(), {2, 1}, eye == Eye::Right ? 0 : 1); }

    double tallest(const std::function<QString(Eye)>& words, TextStyle style, double inset = 0) {
        return std::ranges::max(bothEyes | std::views::transform([&](Eye eye) {
                                    return words(eye).isEmpty()
                                               ? 0
                                               : page_.heightOf(words(eye), style, column(eye).width() - inset);
                                }));
    }

    /// Returns their height, which is all that it does unless `forGood`.
    double writeFindings(Eye eye, bool forGood) {
        double height = 0;
        for (const Presence presence : {Presence::Present, Presence::Questionable, Presence::Absent}) {
            QStringList names;
            for (const auto& [finding, marked] : reading_.of(eye).findings) {
                if (marked == presence) {
                    names << ReadingWording::describe(finding);
                }
            }
            const QString text = tr("%1: %2").arg(ReadingWording::describe(presence), names.join(QStringLiteral("; ")));
            const auto [style, colour] = presence == Presence::Absent ? std::pair(TextStyle::Small, Page::faint)
                                                                      : std::pair(TextStyle::Body, Page::ink);
            if (!names.isEmpty() && forGood) {
                page_.write(column(eye).adjusted(0, height, 0, 0), text, style, colour);
            }
            height += names.isEmpty() ? 0 : page_.heightOf(text, style, column(eye).width()) + 14;
        }
        return height;
    }

    void writeRow(const QString& name, const std::function<QString(const EyeReading&)>& value) {
        constexpr double nameWidth = 480;
        const double height = tallest([&](Eye eye) { return value(reading_.of(eye)); }, TextStyle::Body, nameWidth);
        if (height == 0) {
            return;
        }
        page_.need(height + 8);
        for (const Eye eye : bothEyes) {
            const QString text = value(reading_.of(eye));
            page_.outline(withHeight(column(eye), 0));
            page_.write(column(eye).adjusted(0, 4, 0, 0), name, TextStyle::Body, Page::faint);
            page_.write(column(eye).adjusted(nameWidth, 4, 0, 0), text.isEmpty() ? QStringLiteral("–") : text,
                        TextStyle::Body, Page::ink, Qt::AlignRight);
        }
        page_.skip(height + 8);
    }

    void writeDiscs(const Selection& selection, const Pictures& pictures) {
        std::vector<Disc> discs;
        for (const auto& [eye, index] : std::views::zip(bothEyes, selection.photographs)) {
            const std::optional<Disc> disc =
                index ? reading_.marksOn(content_.study.images[*index]).disc : std::nullopt;
            if (index && disc) {
                page_.need(closeUpSide + Page::captionHeight);
                const Eye recorded = content_.study.images[*index].eye;
                writeDiscPanel(page_, column(eye), pictures.at({.index = *index}), *disc,
                               ScoreWording::discFacts(disc, content_.results.empty()
                                                                 ? recorded
                                                                 : content_.results[*index].orientation(recorded)));
                discs.push_back(*disc);
            }
        }
        if (discs.empty()) {
            return;
        }
        page_.skip(closeUpSide + 10);
        if (discs.size() == 2) {
            writeAsymmetry(page_, asymmetry(discs[0], discs[1]));
        }
        page_.flow(tr("The reader has confirmed these outlines of the disc (white) and cup (blue)."), TextStyle::Small,
                   Page::faint);
        page_.skip(gap / 2);
    }

    [[nodiscard]] QString whatWasSeen() const {
        if (!content_.signature.modelSeen) {
            return tr("Read without the model's output.");
        }
        if (!content_.blindReading) {
            return tr("Read with the model's output in view.");
        }
        const bool kept = std::ranges::all_of(bothEyes, [&](Eye eye) {
            return content_.blindReading->of(eye).impression == reading_.of(eye).impression;
        });
        return kept ? tr("The impressions were entered before the model's output was seen, and kept.")
                    : tr("The impressions were first entered without the model's output, and have since been changed.");
    }

    Page& page_;
    const ReportContent& content_;
    const Reading& reading_;
};

} // namespace

void writeReaderSection(Page& page, const ReportContent& content, const Reading& reading, const Selection& selection,
                        const Pictures& pictures) {
    ReaderWriter writer(page, content, reading);
    writer.writeAmendment();
    writer.writeImpressions();
    writer.writePhotographs(selection, pictures);
    writer.writeFindings();
    writer.writeValues();
    writer.writePlan();
    writer.writeSignature();
}

void writeTrends(Page& page, std::vector<Trend> trends) {
    std::erase_if(trends, std::not_fn(&Trend::showsChange));
    if (trends.empty()) {
        return;
    }
    page.beginSection(ReaderWriter::tr("Over time"), chartHeight + Page::captionHeight);
    page.setStyle(TextStyle::Small);
    paintTrends(page.painter(), withHeight(page.room(), chartHeight), trends,
                {.text = Page::ink,
                 .faint = Page::faint,
                 .grid = Page::hairline,
                 .right = Page::accent,
                 .left = Page::caution});
    page.skip(chartHeight + 8);
    page.flow(deviceChanges(trends).join(u' '), TextStyle::Small, Page::faint);
    page.skip(gap);
}

} // namespace arcuate
