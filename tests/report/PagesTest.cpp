#include "clinical/Outlines.h"
#include "files/Files.h"
#include "report/Report.h"
#include "support/Fixtures.h"

using namespace arcuate;
using namespace arcuate::testing;

class PagesTest : public QObject {
    Q_OBJECT

    const Folder folder_;
    Examined photograph_;

    [[nodiscard]] ReportContent signedContent() const {
        return {.study = {{photograph_.image}},
                .results = {{.model = "m",
                             .prevalence = 0.25,
                             .disc = Disc{ellipseIn({0.6, 0.4, 0.2, 0.2}), ellipseIn({0.65, 0.45, 0.1, 0.086})},
                             .votes = {0.7, 0.8}}},
                .reading = Reading{.right = {.impression = Impression::Suspect}},
                .signature = {.readerName = "Dr A"},
                .isSigned = true};
    }

    [[nodiscard]] QString textOf(const ReportContent& content) const {
        return pdfText(folder_.put(
            "out.pdf", must(makeReport(content, [this](std::size_t) { return Document::open(folder_.path("a")); }))));
    }

private Q_SLOTS:
    void initTestCase() {
        photograph_ = must(examineFile(folder_.putDicom("a", visitOf("P-1"), Eye::Right, photograph(Eye::Right))));
    }

    void theModelsOutlinesReachASignedReportOnlyOnceConfirmed() {
        ReportContent content = signedContent();
        const QString text = textOf(content);
        QVERIFY(!text.contains("0.43") && !text.contains("DRAFT") && text.contains("Signed by Dr A"));
        QCOMPARE_LT(text.indexOf("Signed by"), text.indexOf("not the reader's opinion"));
        QCOMPARE_LT(text.indexOf("not the reader's opinion"), text.indexOf("75%"));

        content.reading = Reading{.marks = {{photograph_.image.hash, {.disc = content.results.front().disc}}}};
        content.withModel = false;
        QVERIFY(textOf(content).contains("Cup/disc, vertical 0.43") && !textOf(content).contains("75%"));
    }

    void aStarterModelsScoreIsNeverSigned() {
        ReportContent content = signedContent();
        content.study.images.front().kind = ImageKind::Report;
        content.results.front().starter = Starter();
        QVERIFY(!textOf(content).contains("75%"));
        content.isSigned = false;
        QVERIFY(textOf(content).contains("75%") && textOf(content).contains("DRAFT"));
    }

    void aLongCommentIsWholeAndEveryPageNamesThePatient() {
        ReportContent content = signedContent();
        content.reading = Reading{.comment = QString("word ").repeated(4000).toStdString() + "\n<b>end</b>"};
        content.stationery = {.letterhead = "Eye Clinic\n1 Main Street", .paper = QPageSize(QPageSize::Letter)};
        const QString text = textOf(content);
        const Image pdf = must(Document::open(folder_.path("out.pdf"))).header();
        QCOMPARE(text.count("word"), 4000);
        QVERIFY(text.contains("<b>end</b>") && text.contains(QString("Page %1 of %1").arg(pdf.frames)));
        QCOMPARE_GT(pdf.frames, 3);
        QCOMPARE(text.count("ID P-1"), pdf.frames);
        QCOMPARE(text.count("Eye Clinic"), 1);
        QCOMPARE(qRound(11 * pdf.aspect() * 10), 85);
    }

    void namesInAnyScriptArePrinted() {
        ReportContent content = signedContent();
        for (const QString name : {"김민준", "山田", "Ñuñez", "Иванов", "Παπάς", "שרה", "علي", "कमल", "สมชาย"}) {
            content.study.images.front().visit.patient.name = name.toStdString();
            // A missing glyph is drawn as a box, which has no text.
            const QString text = textOf(content).normalized(QString::NormalizationForm_KC);
            QVERIFY2(std::ranges::all_of(name, [&](QChar letter) { return text.contains(letter); }), qPrintable(name));
        }
    }
};

QTEST_MAIN(PagesTest)
#include "PagesTest.moc"
