#include "Reader.h"
#include "files/Files.h"
#include "widgets/GazeViewer.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

using namespace arcuate;
using namespace arcuate::testing;

namespace {

/// The middle of the fibres' probability map, for a second.
constexpr auto onTheMap = "x,y,start_ms,duration_ms\n0.783,0.35,0,600\n0.785,0.35,650,400\n";

/// A report with no mark of simulation, as a real patient's would be.
QString putReport(const Folder& folder, const QString& name, Eye eye, std::uint64_t seed = 1) {
    return folder.putPicture(name, wideFieldReport(eye, true, seed));
}

void opens(Reader& reader, const QString& file) {
    reader.drops(file);
    Reader::await([&] { return reader.reads("patientName").contains(QFileInfo(file).fileName()); });
    reader.waitsFor({});
}

void saves(Reader& reader, const QString& name) {
    QTest::keyClicks(reader.finds<QLineEdit>("Whose gaze"), name);
    QPushButton* save = Reader::dialog()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save);
    Reader::await([&] { return save->isEnabled(); });
    save->click();
    Reader::await([&] { return QApplication::activeModalWidget() == nullptr; });
    reader.waitsFor({});
}

void choosesExport(Reader& reader, const QString& file) {
    reader.presses(Qt::Key_G, Qt::ControlModifier);
    reader.choosesFile(file);
    Reader::await(
        [&] { return !reader.reads("recordingSubject").isEmpty() && reader.reads("recordingStatus") != "Reading…"; });
}

QString exports(Reader& reader, const QString& path) {
    reader.waitsFor({});
    reader.presses(Qt::Key_E, Qt::ControlModifier);
    reader.choosesFile(path);
    Reader::await([&] { return reader.reads("status") == "Exported to " + path; });
    return pdfText(path);
}

QString readsTable(Reader& reader, const char* name) {
    return reader.reads("", reader.window().findChild<QWidget*>(name));
}

cv::Mat seesPlate(Reader& reader) {
    return toMat(reader.window().findChild<GazeViewer*>()->canvas().grab().toImage());
}

} // namespace

class GazeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { Reader::prepareDesktop(); }

    void importedGazeIsPlacedShownKeptAndExported() {
        const Folder folder;
        const QString report = putReport(folder, "a_OD.png", Eye::Right);
        {
            Reader reader(folder);
            opens(reader, report);
            choosesExport(reader,
                          folder.put("gaze.csv", "recording,x_px,y_px,start_ms,duration_ms\n"
                                                 "wrong,5,5,0,100\nright,392,500,0,750\nright,900,500,800,250\n"));
            QVERIFY(reader.reads("recordingProblem").contains("screen's size"));
            reader.finds<QComboBox>("Recording")->setCurrentText("Recording 2 of 2: right");
            reader.finds<QSpinBox>("Screen width")->setValue(1000);
            reader.finds<QSpinBox>("Screen height")->setValue(1000);
            Reader::await([&] { return reader.reads("recordingStatus").contains("2 fixations"); });
            // The report filled only the left half of the screen.
            reader.finds<QDoubleSpinBox>("Width")->setValue(50);
            QVERIFY(reader.reads("recordingStatus").endsWith("left out: 1."));
            saves(reader, "<b>Dr Ito</b>");
            reader.presses(Qt::Key_T, Qt::ControlModifier);
            reader.choosesFile(folder.path("placed"));
            Reader::await([&] { return reader.reads("status").startsWith("Exported"); });
            QVERIFY(must(readFile(folder.path("placed.csv"))).contains("0.7840,0.5000,0,750"));
            QVERIFY(reader.reads("legend").startsWith("Recorded gaze of <b>Dr Ito</b>."));
            QVERIFY(readsTable(reader, "panels").contains("RNFL probability|100%"));
            QVERIFY(reader.reads("tableNote").startsWith("Skipped: Circle scan, RNFL profile"));
        }
        Reader reader(folder);
        opens(reader, report);
        const cv::Mat overlaid = reader.sees(Reader::Side::Left);
        QVERIFY(exports(reader, folder.path("with.pdf")).contains("Recorded gaze of <b>Dr Ito</b>"));
        reader.presses(Qt::Key_H);
        QCOMPARE_GT(difference(reader.sees(Reader::Side::Left), overlaid), 0.1);
        QVERIFY(!exports(reader, folder.path("without.pdf")).contains("Ito"));

        reader.presses(Qt::Key_G);
        reader.presses(Qt::Key_Delete, Qt::ShiftModifier);
        QTest::keyClick(Reader::dialog(), Qt::Key_R, Qt::AltModifier);
        Reader::await([&] { return reader.reads("legend").startsWith("No gaze is recorded"); });
    }

    void aFileThatCannotBePlacedNamesTheExportToUse() {
        const Folder folder;
        Reader reader(folder);
        opens(reader, putReport(folder, "a_OD.png", Eye::Right));
        choosesExport(reader, folder.put("gaze.csv", "gaze_timestamp,norm_pos_x,norm_pos_y,base_data\n1,0.5,0.5,a\n"));
        QVERIFY(reader.reads("recordingProblem").contains("Surface Tracker"));
        QTest::keyClicks(reader.finds<QLineEdit>("Whose gaze"), "A");
        QVERIFY(!Reader::dialog()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save)->isEnabled());
    }

    void borrowedGazeIsOffUntilChosenSaysSoKeepsToItsEyeAndStaysOutOfTheReport() {
        const Folder folder;
        Reader reader(folder);
        opens(reader, putReport(folder, "a_OD.png", Eye::Right));
        choosesExport(reader, folder.put("gaze.csv", onTheMap));
        reader.finds<QCheckBox>("Reference")->setChecked(true);
        saves(reader, "Dr Ito");

        opens(reader, putReport(folder, "b_OD.png", Eye::Right, 2));
        QVERIFY(reader.reads("legend").isEmpty());
        reader.presses(Qt::Key_G);
        reader.waitsFor({});
        QVERIFY(reader.reads("legend").startsWith("No gaze is recorded"));
        reader.presses(Qt::Key_J);
        QVERIFY(reader.reads("legend").contains("Dr Ito, from another patient's"));
        reader.presses(Qt::Key_Escape);
        QVERIFY(!exports(reader, folder.path("b.pdf")).contains("Ito"));

        // The second is a left eye's report that is filed as a right eye's.
        for (const auto& [name, seed] : {std::pair("c_OS.png", 3), {"d_OD.png", 4}}) {
            opens(reader, putReport(folder, name, Eye::Left, seed));
            reader.presses(Qt::Key_G);
            reader.waitsFor({});
            QCOMPARE(reader.window().findChild<QListWidget*>("recordings")->count(), 0);
        }
        QVERIFY(reader.reads("caution").contains("other eye's maps"));
        reader.presses(Qt::Key_R, Qt::ShiftModifier);
        QVERIFY(exports(reader, folder.path("d.pdf")).contains("looks like a left eye"));
    }

    void aStartersScoreOfARealPatientIsOnlyInTheResearchView() {
        const Folder folder;
        Reader reader(folder);
        opens(reader, putReport(folder, "a_OD.png", Eye::Right));
        const auto showsScore = [&] { return !(reader.reads("probability") + reader.reads("reportScore")).isEmpty(); };
        const cv::Mat plain = reader.sees(Reader::Side::Left);
        reader.presses(Qt::Key_A);
        QCOMPARE(difference(reader.sees(Reader::Side::Left), plain), 0);
        QVERIFY(!showsScore());
        reader.presses(Qt::Key_G);
        reader.presses(Qt::Key_3);
        QVERIFY(!exports(reader, folder.path("closed.pdf")).contains("Votes"));
        for (const QString model : {"oga-", "foi-"}) {
            QVERIFY(!showsScore() && !readsTable(reader, "panels").contains("Attention"));
            reader.presses(Qt::Key_R, Qt::ShiftModifier);
            QVERIFY(showsScore() && reader.reads("legend").contains(model));
            QVERIFY(reader.reads("note").contains("Trained on simulated reports, and checked on 14 real ones"));
            reader.presses(Qt::Key_R, Qt::ShiftModifier);
            reader.presses(Qt::Key_F, Qt::ShiftModifier);
        }
        reader.presses(Qt::Key_R, Qt::ShiftModifier);
        const QString research = exports(reader, folder.path("research.pdf"));
        QVERIFY(research.contains("not for patient care") && research.contains("Trained on simulated reports"));
        reader.presses(Qt::Key_M);
        QVERIFY(!showsScore());
        reader.presses(Qt::Key_M);
        reader.presses(Qt::Key_G);
        QVERIFY(!showsScore() && !exports(reader, folder.path("case.pdf")).contains("oga-"));
        reader.presses(Qt::Key_G);
        QVERIFY(!showsScore());
    }

    void aPointerTraceBlursRecordsAndIsLabelled() {
        const Folder folder;
        Reader reader(folder);
        opens(reader, putReport(folder, "a_OD.png", Eye::Right));
        reader.presses(Qt::Key_R, Qt::ControlModifier);
        auto* canvas = reader.finds<QWidget>("The image, blurred except around the pointer");
        const QRectF image = fitIn(canvas->rect(), 1568.0 / 778);
        const QPoint onMap = pointIn(image, {0.783, 0.35}).toPoint();
        const auto detailAt = [&](QPoint point) {
            const cv::Mat patch = toMat(canvas->grab(QRect(point - QPoint(20, 20), QSize(40, 40))).toImage());
            return difference(patch, blurred(patch, 3));
        };
        const double blurredDetail = detailAt(onMap);
        QTest::mouseClick(canvas, Qt::LeftButton, {}, onMap);
        QCOMPARE_GT(detailAt(onMap), 4 * blurredDetail);
        QCOMPARE_LT(detailAt(pointIn(image, {0.88, 0.84}).toPoint()), 2);
        QTest::qWait(200);
        QTest::mouseClick(canvas, Qt::LeftButton, {}, onMap);
        reader.finds<QComboBox>("Expertise")->setCurrentText("Trainee");
        saves(reader, "Sam");
        QVERIFY(reader.reads("legend").startsWith("Pointer trace of Sam"));
        QVERIFY(readsTable(reader, "panels").contains("RNFL probability|100%"));

        choosesExport(reader, folder.put("gaze.csv", onTheMap));
        saves(reader, "Dr Ito");
        QVERIFY(readsTable(reader, "agreements").contains(QRegularExpression(R"(Sam vs Dr Ito\|(0\.9|1\.0))")));
        reader.presses(Qt::Key_Escape);
        const QString report = exports(reader, folder.path("case.pdf"));
        QVERIFY(report.contains("Dr Ito") && !report.contains("Sam"));
    }

    void theDemoShowsEveryViewMarkedSimulated() {
        const Folder folder;
        Reader reader(folder);
        reader.clicks("Demo");
        reader.waitsFor("DEMO-1");
        QCOMPARE(reader.reads("reportScore").count("Glaucoma"), 2);
        reader.clicks("Gaze on OD (right)  ·  Simulated OCT report");
        reader.waitsFor({});
        cv::Mat before;
        for (const auto& [key, words] : {std::pair(Qt::Key_1, "Simulated gaze of Reader A, Reader B"),
                                         {Qt::Key_3, "Attention of model oga-"},
                                         {Qt::Key_4, "lesion map.|Attention"},
                                         {Qt::Key_5, "more attention than gaze"},
                                         {Qt::Key_6, "order of fixation"},
                                         {Qt::Key_7, "No overlay"},
                                         {Qt::Key_2, "Simulated gaze of Reader A, numbered"}}) {
            reader.presses(key);
            QVERIFY2(reader.reads("legend").contains(words), qPrintable(reader.reads("legend")));
            const cv::Mat now = resized(seesPlate(reader), {200, 100});
            QVERIFY(before.empty() || difference(now, before) > 0.3);
            before = now;
        }
        const cv::Mat whole = seesPlate(reader);
        reader.presses(Qt::Key_Space);
        Reader::await([&] { return reader.finds<QSlider>("Time")->value() > 100; });
        QCOMPARE_GT(difference(seesPlate(reader), whole), 0.3);
        const QString text = exports(reader, folder.path("gaze.pdf"));
        for (const char* words :
             {"SIMULATED", "Simulated gaze", "Attention vs experts", "Reader C vs experts", "order of fixation"}) {
            QVERIFY2(text.contains(words), words);
        }
        QCOMPARE(text.count("not a certified medical device"), 1);
    }
};

QTEST_MAIN(GazeTest)
#include "GazeTest.moc"
