// What becomes of a reading when its case changes under it.
#include "../archive/Stored.h"
#include "Reader.h"

using namespace arcuate;
using namespace arcuate::testing;

class CorrectionTest : public QObject {
    Q_OBJECT

    static void corrects(Reader& reader, const std::function<void(Image&)>& change) {
        std::vector<Correction> corrections;
        for (const Image& image : reader.session().current().study().images) {
            change(corrections.emplace_back(image, image).after);
        }
        reader.session().records().correct(corrections);
        Reader::await([&] {
            return std::ranges::contains(reader.session().current().study().images, corrections.front().after) &&
                   isSettled(reader.session());
        });
    }

    static void opens(Reader& reader, const QString& path, const QString& id) {
        reader.drops(path);
        reader.waitsFor(id);
    }

private Q_SLOTS:
    void initTestCase() { Reader::prepareDesktop(); }

    void undoingAJoinTakesTheReadingBackToItsPatient() {
        const Folder folder;
        Reader reader(folder);
        ReadingPresenter& reading = reader.session().reading();
        opens(reader, folder.putStudy(visitOf("2"), 2), "ID 2");
        opens(reader, folder.putStudy(visitOf("1"), 1), "ID 1");
        reading.edit([](Reading& read) { read.comment = "of the first"; });
        corrects(reader, [](Image& image) { image.visit = visitOf("2"); });
        reader.presses(Qt::Key_Q);
        reader.presses(Qt::Key_Z, Qt::ControlModifier);
        reader.presses(Qt::Key_Z, Qt::ControlModifier);
        reader.waitsFor("ID 1");
        QCOMPARE(reading.reading().comment, "of the first");
        QVERIFY(!must(reader.session().desk().workspace().read(readReadings, 1)).draft.begun);
    }

    void anImpressionIsAskedForAgainOnceItsEyeHasOtherImages() {
        const Folder folder;
        Reader reader(folder);
        ReadingPresenter& reading = reader.session().reading();
        opens(reader, folder.putStudy(visitOf("1")), "ID 1");
        reader.presses(Qt::Key_Q);
        reader.presses(Qt::Key_W);
        QCOMPARE(reading.obstacle(), QString());
        corrects(reader, [](Image& image) { image.eye = fellowOf(image.eye); });
        reading.edit([](Reading& read) { read.comment = "no impression"; });
        QVERIFY(reading.obstacle().contains("OD"));
        reader.presses(Qt::Key_Q);
        QVERIFY(reading.obstacle().contains("OS"));
        reader.presses(Qt::Key_W);
        QCOMPARE(reading.obstacle(), QString());

        reader.presses(Qt::Key_M);
        reader.presses(Qt::Key_S);
        QVERIFY(reader.reads("formWords", Reader::dialog()).contains("looks like a left eye"));
        reader.answers({{"Your name", "Dr Ada"}});
        Reader::await([&] { return reading.signature() != nullptr && QApplication::activeModalWidget() == nullptr; });
        const QString text = reader.exportsReport(folder.path("report.pdf"));
        QVERIFY(text.contains("Model output is not included") && text.contains("looks like a left eye"));
    }

    void whatWasCarriedForwardStaysWithItsPatient() {
        const Folder folder;
        Reader reader(folder);
        const ReadingPresenter& reading = reader.session().reading();
        opens(reader, folder.putStudy(on("2025-01-01", visitOf("1")), 2), "2025");
        must(reader.session().desk().workspace().write(
            enter, 1,
            Reading{.right = {.values = {{Measure::TargetPressure, 16}, {Measure::CornealThickness, 528}},
                              .treatment = "Latanoprost"}},
            false));
        opens(reader, folder.putStudy(visitOf("1"), 1), "2026");
        reader.session().reading().edit([](Reading& read) { read.right.values[Measure::TargetPressure] = 14; });
        QCOMPARE(reading.reading().right.treatment, "Latanoprost");
        corrects(reader, [](Image& image) { image.visit = visitOf("9"); });
        QVERIFY(reading.reading().right == EyeReading({.values = {{Measure::TargetPressure, 14}}}));
        opens(reader, folder.putStudy(on("2027-01-01", visitOf("9")), 3), "2027");
        QVERIFY(reading.reading().right == EyeReading({.values = {{Measure::TargetPressure, 14}}}));
    }

    void blindFirstHidesTheScoreOfAnEyeThatArrivesLater() {
        const Folder folder;
        Reader reader(folder);
        const CasePresenter& current = reader.session().current();
        Reader::await([&] { return reader.session().desk().isReady(); });
        reader.presses(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
        const QString study = folder.putStudy(visitOf("1"));
        opens(reader, study + "/1", "ID 1");
        reader.presses(Qt::Key_W);
        QCOMPARE(current.visibleResults().size(), 1U);
        reader.drops(study + "/2");
        Reader::await([&] { return current.study().images.size() == 2 && isSettled(reader.session()); });
        QVERIFY(current.visibleResults().empty());
        reader.presses(Qt::Key_Q);
        QCOMPARE(current.visibleResults().size(), 2U);
    }

    void aNormalEyesAbsentFindingsGoWithItsImpression() {
        EyeReading eye;
        eye.setNormal(true);
        eye.setImpression(Impression::CannotGrade);
        QVERIFY(eye.findings.empty());
    }
};

QTEST_MAIN(CorrectionTest)
#include "CorrectionTest.moc"
