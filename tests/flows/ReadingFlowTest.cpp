#include "Reader.h"
#include "analysis/ModelFile.h"
#include "archive/Recordings.h"
#include "files/Files.h"
#include "widgets/Language.h"

#include <QComboBox>
#include <QListWidget>
#include <QPdfWriter>
#include <QPlainTextEdit>
#include <QTreeWidget>

using namespace arcuate;
using namespace arcuate::testing;

using enum Reader::Side;

class ReadingFlowTest : public QObject {
    Q_OBJECT

    static constexpr auto shift = Qt::ShiftModifier;
    static constexpr auto both = Qt::ControlModifier | Qt::ShiftModifier;

    static void opens(Reader& reader, const QString& path, const QString& id = "ID 1") {
        reader.drops(path);
        reader.waitsFor(id);
    }

    static void readsBlind(Reader& reader) {
        Reader::await([&] { return reader.session().desk().isReady(); });
        reader.presses(Qt::Key_B, both);
    }

private Q_SLOTS:
    void initTestCase() { Reader::prepareDesktop(); }

    void aCaseIsReadAnnotatedSignedExportedAndFoundAgain() {
        const Folder folder;
        const QString study = folder.putStudy(visitOf("1"));
        Reading entered;
        cv::Mat picture;
        {
            Reader reader(folder);
            opens(reader, study);
            for (const auto& [tool, y] :
                 {std::pair(Qt::Key_A, 0.2), {Qt::Key_E, 0.35}, {Qt::Key_D, 0.5}, {Qt::Key_M, 0.65}}) {
                reader.presses(tool, shift);
                reader.drags(Left, {0.2, y}, {0.4, y + 0.1});
            }
            reader.presses(Qt::Key_T, shift);
            reader.drags(Right, {0.5, 0.8}, {0.5, 0.8});
            reader.answers({{"Text", "<i>Notch</i>"}});
            reader.presses(Qt::Key_Y);
            reader.presses(Qt::Key_Q, shift);
            Reader::picks(Qt::Key_3);
            reader.presses(Qt::Key_W);
            reader.presses(Qt::Key_F6);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
            reader.presses(Qt::Key_Plus);
            reader.presses(Qt::Key_F7);
            Reader::types("24,5\t150\t");
            QVERIFY(reader.reads("noticeText").contains("“150” is not part of the reading"));
            reader.presses(Qt::Key_F8);
            Reader::types("Quite a notch.\tStart drops\t");
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
            reader.signs({{"Your name", "Dr Ada"}});

            const QString text = reader.exportsReport(folder.path("first.pdf"));
            for (const char* expected : {"Glaucoma No glaucoma", "Present: Inferior rim thinning or notch", "24.5 mmHg",
                                         "Quite a notch.", "Start drops", "In 1 week", "<i>Notch</i>", "disc diameters",
                                         "Signed by Dr Ada", "with the model's output in view"}) {
                QVERIFY2(text.contains(expected), qPrintable(expected + (" is not in: " + text)));
            }
            QVERIFY(!text.contains("DRAFT") && !text.contains("150 mmHg"));
            entered = reader.session().reading().reading();
            QCOMPARE(entered.marksOn(*reader.session().current().imageAt(Place::RightPhotograph)).annotations.size(),
                     4U);
            reader.waitsFor("ID 1");
            picture = reader.sees(Left);
        }
        Reader reader(folder);
        Reader::await([&] { return reader.session().canStep(1); });
        reader.presses(Qt::Key_N);
        reader.waitsFor("ID 1");
        QVERIFY(reader.session().reading().reading() == entered);
        QCOMPARE(difference(reader.sees(Left), picture), 0);
        QCOMPARE(reader.finds<QPlainTextEdit>("Comment")->toPlainText(), "Quite a notch.");
        QVERIFY(reader.reads("readingState").startsWith("Signed by Dr Ada"));
        reader.exportsReport(folder.path("second.pdf"));
        QCOMPARE(must(readFile(folder.path("second.pdf"))), must(readFile(folder.path("first.pdf"))));

        reader.presses(Qt::Key_H, Qt::ControlModifier);
        const auto* log = Reader::dialog()->findChild<QTreeWidget*>();
        for (const char* deed : {"Imported", "Viewed", "Changed", "Signed", "Exported"}) {
            QVERIFY2(!log->findItems(deed, Qt::MatchExactly, 3).isEmpty(), deed);
        }
    }

    void oneDragOrOneWordIsOneStepToUndo() {
        const Folder folder;
        Reader reader(folder);
        opens(reader, folder.putStudy(visitOf("1")));
        const cv::Mat bare = reader.sees(Left);
        reader.presses(Qt::Key_A, shift);
        reader.drags(Left, {0.2, 0.2}, {0.4, 0.4});
        reader.presses(Qt::Key_Escape);
        reader.drags(Left, {0.3, 0.3}, {0.3, 0.6});
        reader.presses(Qt::Key_Delete);
        QCOMPARE(difference(reader.sees(Left), bare), 0);
        reader.presses(Qt::Key_F8);
        Reader::types("word");
        QCOMPARE(reader.session().reading().history().count(), 4);

        reader.presses(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(reader.finds<QPlainTextEdit>("Comment")->toPlainText(), "");
        reader.presses(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE_GT(difference(reader.sees(Left), bare), 0.05);
        reader.presses(Qt::Key_Z, Qt::ControlModifier);
        reader.presses(Qt::Key_Z, Qt::ControlModifier);
        Reader::await([&] { return reader.session().worklist().caseAt(0).state == CaseState::New; });
        reader.presses(Qt::Key_Z, both);
        Reader::await([&] { return reader.session().worklist().caseAt(0).state == CaseState::Draft; });
    }

    void blindFirstHidesEverythingUntilBothImpressionsAndKeepsThem() {
        const Folder folder;
        {
            Reader reader(folder);
            readsBlind(reader);
        }
        Reader reader(folder);
        opens(reader, folder.putStudy(visitOf("1")));
        const CasePresenter& current = reader.session().current();
        reader.session().records().attachGaze({.image = current.imageAt(Place::RightPhotograph)->hash,
                                               .reader = "Expert",
                                               .scanpath = {{{0.5, 0.5}, 0, 300}}},
                                              [](const Outcome<>&) {});
        reader.session().worklist().setQuery({.order = WorklistQuery::Order::Score});
        reader.presses(Qt::Key_Q);
        Reader::await([&] { return !reader.session().reading().file().gaze.empty(); });
        const cv::Mat veiled = reader.sees(Left);
        reader.presses(Qt::Key_M);
        reader.presses(Qt::Key_H);
        QCOMPARE(difference(reader.sees(Left), veiled), 0);
        reader.presses(Qt::Key_M);
        reader.presses(Qt::Key_H);
        QVERIFY(reader.readsScore(Left).isEmpty() && reader.reads("ratio").isEmpty() &&
                !reader.session().worklist().scoreShownAt(0));
        const QString draft = reader.exportsReport(folder.path("blind.pdf"));
        QVERIFY(!draft.contains('%') && !draft.contains("Expert"));

        reader.presses(Qt::Key_W);
        QVERIFY(reader.readsScore(Left).endsWith('%') && !current.gaze().empty());
        reader.presses(Qt::Key_Q, shift);
        Reader::picks(Qt::Key_3);
        reader.signs({{"Your name", "Dr Ada"}});
        QCOMPARE(reader.session().reading().file().blindReadings.at(0).reading.right.impression,
                 Impression::NoGlaucoma);
        QVERIFY(reader.exportsReport(folder.path("signed.pdf")).contains("have since been changed"));
    }

    void aScoreSeenInTheWorklistSpoilsABlindReading() {
        const Folder folder;
        Reader reader(folder);
        folder.putStudy(visitOf("2"), 2);
        opens(reader, folder.putStudy(visitOf("1")));
        QCOMPARE(importFiles(folder.path("archive"), 0, {folder.path("study-2")}).added, 3);
        WorklistModel& worklist = reader.session().worklist();
        worklist.setQuery({.scores = WorklistQuery::Scores::AboveThreshold});
        Reader::await([&] { return worklist.rowCount() == 2; });
        reader.window().repaint();
        worklist.setQuery({});
        readsBlind(reader);
        reader.presses(Qt::Key_N);
        Reader::await([&] {
            return reader.reads("patientFacts").contains("ID 2") && reader.session().reading().file().modelSeen;
        });
        reader.presses(Qt::Key_Q);
        reader.presses(Qt::Key_W);
        QCOMPARE(reader.reads("readingState"), "Draft  ·  Model seen");
    }

    void readersReadApartAndSignWithTheirOwnPassphrase() {
        const Folder folder;
        Reader reader(folder);
        opens(reader, folder.putStudy(visitOf("1")));
        reader.presses(Qt::Key_Q, shift);
        Reader::picks(Qt::Key_3);
        reader.presses(Qt::Key_W);
        reader.signs({{"Your name", "Dr Ada"}});

        reader.presses(Qt::Key_N, both);
        reader.answers({{"New passphrase", "ada's own"}, {"The same again", "ada's own"}});
        Reader::await([] {
            return QApplication::activeModalWidget() != nullptr &&
                   QApplication::activeModalWidget()->windowTitle() == "Add a reader";
        });
        reader.answers({{"Name", "Dr Bo"}, {"New passphrase", "bo's own"}, {"The same again", "bo's own"}});
        Reader::await([&] { return reader.reads("readingState").startsWith("Not read"); });
        reader.waitsFor("ID 1");
        QCOMPARE(reader.finds<QAbstractButton>("Who is reading")->text(), "Dr Bo");
        QCOMPARE(reader.reads("opinion"), "");

        reader.presses(Qt::Key_Q);
        reader.presses(Qt::Key_W);
        QVERIFY(reader.reads("opinion").startsWith("Readers: 1 of 2 votes\nYou: No glaucoma\nDr Ada: Glaucoma|"));
        reader.presses(Qt::Key_S);
        reader.answers({{"Passphrase", "ada's own"}});
        Reader::await([&] { return reader.reads("formProblem") == "The passphrase is wrong."; });
        reader.answers({{"Passphrase", "bo's own"}});
        Reader::await([&] { return reader.reads("readingState").startsWith("Signed by Dr Bo"); });
    }

    void aNewModelAltersNoSignedCaseAndIsKept() {
        const Folder folder;
        const ModelFile shipped = must(Analyser::load({})).model();
        Calibration calibration = shipped.calibration;
        calibration.intercept -= 2;
        must(ModelFile::make(shipped.network, calibration).save(folder.path("own")));
        QString signedScore;
        {
            Reader reader(folder);
            opens(reader, folder.putStudy(visitOf("1")));
            reader.presses(Qt::Key_Q);
            reader.presses(Qt::Key_W);
            reader.signs({{"Your name", "Dr Ada"}});
            signedScore = reader.readsScore(Left);
            reader.presses(Qt::Key_M, Qt::ControlModifier);
            reader.choosesFile(folder.path("own"));
            Reader::await([&] { return reader.reads("status").startsWith("The model is in use"); });
        }
        QVERIFY(QFile::remove(folder.path("own")));
        Reader reader(folder);
        opens(reader, folder.path("study-1"));
        reader.session().current().setPrevalence(0.2);
        QCOMPARE(reader.readsScore(Left), signedScore);
        reader.presses(Qt::Key_S, shift);
        Reader::await([&] { return reader.readsScore(Left).chopped(1).toInt() < signedScore.chopped(1).toInt() - 10; });
    }

    void followUpLinksZoomAndFlickersOnlyOneEyesPhotographs() {
        const Folder folder;
        folder.putDicom("in/1", visitOf("1"), Eye::Right, photograph(Eye::Right, 0.5));
        folder.putDicom("in/2", on("2024-01-01", visitOf("1")), Eye::Right, photograph(Eye::Right, 0.5) * 0.8);
        folder.putDicom("in/3", on("2025-01-01", visitOf("1")), Eye::Right, photograph(Eye::Left, 0.5, 8));
        Reader reader(folder);
        opens(reader, folder.path("in"));
        FollowUpPresenter& followUp = reader.session().followUp();
        reader.presses(Qt::Key_Z);
        QCOMPARE(reader.finds<QListWidget>("Visits")->count(), 3);
        QCOMPARE(reader.reads("visitCaption"),
                 "OD (right)  ·  1 Jan 2024  ·  Baseline|OD (right)  ·  1 Mar 2026  ·  This visit");
        reader.presses(Qt::Key_Plus);
        QCOMPARE_LT(std::abs(followUp.baseline().at(Place::RightPhotograph).view.zoom - 1.4), 0.02);

        reader.presses(Qt::Key_Z, shift);
        Reader::await([&] { return reader.reads("visitCaption").endsWith("Baseline, aligned"); });
        reader.presses(Qt::Key_N, shift);
        Reader::await([&] { return reader.reads("followUpNotice").contains("could not be matched"); });
        QVERIFY(followUp.aligned().isNull());
    }

    void aWatchedFolderFillsTheWorklistAndNeverChangesTheCase() {
        const Folder folder;
        const Folder camera;
        Reader reader(folder);
        opens(reader, folder.putStudy(visitOf("1")));
        reader.presses(Qt::Key_W, Qt::ControlModifier);
        reader.choosesFile(camera.path());
        camera.putStudy(visitOf("2"), 2);
        Reader::await([&] { return reader.session().worklist().rowCount() == 2; });
        reader.waitsFor("ID 1");
    }

    void thePreviewAndThePrinterGetEveryPage() {
        const Folder folder;
        Reader reader(folder);
        opens(reader, folder.putStudy(visitOf("1")));
        reader.presses(Qt::Key_Q);
        reader.exportsReport(folder.path("saved.pdf"));
        const int pages = must(Document::open(folder.path("saved.pdf"))).header().frames;
        reader.presses(Qt::Key_P, Qt::ControlModifier);
        Reader::await([&] { return Reader::dialog()->findChildren<QLabel*>("page").size() == pages; });
        Exports& exports = reader.session().exports();
        exports.print(exports.reports().front(), std::make_shared<QPdfWriter>(folder.path("printed.pdf")));
        Reader::await([&] { return reader.reads("status") == "Sent to the printer."; });
        QCOMPARE(must(Document::open(folder.path("printed.pdf"))).header().frames, pages);
    }

    void deletingAsksAndEnterCancels() {
        const Folder folder;
        Reader reader(folder);
        opens(reader, folder.putStudy(visitOf("1")));
        reader.presses(Qt::Key_Delete, both);
        reader.answers();
        reader.waitsFor("ID 1");
        reader.presses(Qt::Key_Delete, both);
        reader.clicks("Delete");
        Reader::await([&] { return !reader.session().worklist().hasCases() && reader.reads("patientName").isEmpty(); });
    }

    void theWindowAndReportSpeakTheReadersLanguage_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("Spanish") << "es" << QStringList{"Sin glaucoma", "1 mar 2026", "0,", "Página 1 de"};
        QTest::newRow("Korean") << "ko" << QStringList{"녹내장 아님", "2026년 3월 1일"};
    }

    void theWindowAndReportSpeakTheReadersLanguage() {
        QFETCH(const QString, code);
        QFETCH(const QStringList, expected);
        installLanguage(code);
        const auto restore = qScopeGuard([] { installLanguage("en"); });
        const Folder folder;
        Reader reader(folder);
        opens(reader, folder.putStudy(visitOf("1")), expected[1]);
        reader.presses(Qt::Key_Q);
        const QString text = reader.exportsReport(folder.path("out.pdf")).remove(' ');
        for (QString words : expected) {
            QVERIFY2(text.contains(words.remove(' ')), qPrintable(words + " is not in: " + text));
        }
        QCOMPARE(reader.window().width(), 1366);
    }
};

QTEST_MAIN(ReadingFlowTest)
#include "ReadingFlowTest.moc"
