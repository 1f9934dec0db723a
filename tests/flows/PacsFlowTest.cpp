#include "Reader.h"
#include "archive/Cases.h"
#include "dicom/Network.h"
#include "files/Files.h"
#include "intake/Inputs.h"
#include "support/Peers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QListWidget>
#include <QSlider>
#include <QTreeWidget>

using namespace arcuate;
using namespace arcuate::testing;

class PacsFlowTest : public QObject {
    Q_OBJECT

    static constexpr auto shift = Qt::ShiftModifier;
    static constexpr auto both = Qt::ControlModifier | Qt::ShiftModifier;

    static void closesDialog() {
        QTest::keyClick(Reader::dialog(), Qt::Key_Escape);
        Reader::await([] { return QApplication::activeModalWidget() == nullptr; });
    }

    static void savesServer(Reader& reader, const Node& node) {
        Reader::await([&] { return reader.session().desk().isReady(); });
        reader.presses(Qt::Key_S, both);
        reader.clicks("Add a server");
        QTest::keyClick(reader.finds<QAbstractButton>("Send reports there on signing"), Qt::Key_Space);
        reader.answers({{"Name", "Orthanc"},
                        {"AE title", "ORTHANC"},
                        {"Host", "127.0.0.1"},
                        {"Port", QString::number(node.port)}});
        Reader::await([&] { return Reader::dialog()->windowTitle() != "Server"; });
        reader.clicks("Test");
        Reader::await([&] { return reader.reads("news") == "It answers."; });
        closesDialog();
    }

    static void retrieves(Reader& reader, const QString& found) {
        Reader::await([&] { return reader.reads("news") == found; });
        reader.clicks("Retrieve");
    }

    static void findsAndOpens(Reader& reader) {
        reader.presses(Qt::Key_J, Qt::ControlModifier);
        reader.finds<QLineEdit>("Name")->setText("Test, Person 1");
        reader.clicks("Search");
        retrieves(reader, "Studies found: 2");
        reader.waitsFor("ID 1");
    }

    static QString standing(Reader& reader) {
        return reader.session().worklist().index(0).data(WorklistModel::standingRole).toString();
    }

public:
    static void initMain() { isolateNetwork(); }

private Q_SLOTS:
    void initTestCase() { Reader::prepareDesktop(); }

    void aStudyGoesRoundThoughOrthancAndTheWindowBothStopMidway() {
        NEEDS("Orthanc")
        const Folder folder;
        Orthanc orthanc;
        orthanc.store(folder.putStudy(visitOf("1"), 1));
        orthanc.store(folder.putStudy(on("2024-03-01", visitOf("1")), 2));
        orthanc.store(folder.putStudy(on("2023-03-01", visitOf("1", "Someone^Else")), 3));
        {
            Reader reader(folder);
            savesServer(reader, orthanc.node());
            findsAndOpens(reader);
            reader.presses(Qt::Key_J, shift);
            retrieves(reader, "Studies found: 3");
            Reader::await([&] {
                return reader.session().reading().file().otherVisits.size() == 1 && isSettled(reader.session());
            });
            QCOMPARE(reader.session().worklist().rowCount(), 2);
            QVERIFY(reader.session().current().study().visit() == visitOf("1"));

            for (const Qt::Key key : {Qt::Key_Y, Qt::Key_Q, Qt::Key_W}) {
                reader.presses(key);
            }
            orthanc.dieAtObject(9 + 2);
            reader.signs({{"Your name", "Dr Ada"}});
            Reader::await([&] { return standing(reader) == "Retrying"; });
            QVERIFY(orthanc.hasDied());
            QCOMPARE(orthanc.arrivals().size(), 9 + 1);
            reader.exportsReport(folder.path("signed.pdf"));
        }
        orthanc.start();
        {
            Reader reader(folder);
            Reader::await([&] { return reader.session().worklist().hasCases() && standing(reader) == "Sent"; });
        }
        QStringList arrivals = orthanc.arrivals();
        QCOMPARE(arrivals.size(), 9 + 4);
        QCOMPARE(arrivals.removeDuplicates(), 0);

        const Folder elsewhere;
        Reader colleague(elsewhere);
        savesServer(colleague, orthanc.node());
        colleague.presses(Qt::Key_B, both);
        findsAndOpens(colleague);
        const CasePresenter& current = colleague.session().current();
        QCOMPARE(current.study().images.size(), 3U + 3);
        QVERIFY(current.at(Place::FullWidth).picture.isNull() && !colleague.session().reading().file().modelSeen);
        colleague.presses(Qt::Key_Q);
        colleague.presses(Qt::Key_W);
        Reader::await([&] { return !current.at(Place::FullWidth).picture.isNull(); });
        const Image& report = *current.imageAt(Place::FullWidth);
        QCOMPARE(report.bundle, current.imageAt(Place::RightPhotograph)->bundle);
        QCOMPARE(must(current.workspace()->document(report)).pdf(), must(readFile(folder.path("signed.pdf"))));
        QCOMPARE(current.resultAt(Place::FullWidth)->withheld, Withheld::OwnExport);
        QCOMPARE(colleague.reads("noticeText"), QString());
    }

    void aCameraIsHeardOnlyOnceTheReceiverIsOn() {
        const Folder folder;
        Reader reader(folder);
        const int port = freePort();
        const auto shoot = [&] {
            const dicom::Call call{.node = {.name = "Us", .host = "127.0.0.1", .port = port, .aeTitle = "ARCUATE"},
                                   .station = {.aeTitle = "CAMERA"}};
            return dicom::store(call, {must(readFile(folder.putStudy(visitOf("1")) + "/1"))},
                                [](std::size_t, const Outcome<>& stored) { must(stored); });
        };
        Reader::await([&] { return reader.session().desk().isReady(); });
        reader.presses(Qt::Key_S, both);
        reader.clicks("Add a camera");
        reader.answers({{"Name", "Room 2"}, {"AE title", "CAMERA"}, {"Host", "127.0.0.1"}});
        Reader::await([&] { return Reader::dialog()->windowTitle() != "Camera"; });
        closesDialog();
        QCOMPARE(faultOf(shoot()), Fault::ServerUnreachable);

        reader.presses(Qt::Key_K, both);
        QTest::keyClick(reader.finds<QAbstractButton>("Receive images from listed cameras and servers"), Qt::Key_Space);
        reader.answers({{"Port", QString::number(port)}});
        Reader::await([&] { return reader.reads("receiver").startsWith("Receiving"); });
        must(shoot());
        QCOMPARE(must(reader.session().desk().workspace().read(readCase, 1)).images.size(), 1U);
        Reader::await([&] { return reader.session().worklist().rowCount() == 1; });
    }

    void aMaskIsDrawnOnceAndCheckedOnAContactSheet() {
        const Folder folder;
        Reader reader(folder);
        for (const int number : {1, 2}) {
            folder.putDicom("in/" + QString::number(number), visitOf(std::to_string(number)), Eye::Right,
                            wideFieldReport(Eye::Right, false, number));
        }
        folder.putDicom("in/3", visitOf("1"), Eye::Left, wideFieldReport(Eye::Left, false));
        reader.drops(folder.path("in"));
        reader.waitsFor("ID 1");
        reader.presses(Qt::Key_X, both);
        QTest::keyClick(reader.finds<QComboBox>("Cases"), Qt::Key_Down);
        reader.answers();
        Reader::await([&] { return reader.reads("maskProgress") == "Pages 1 to 3 of 3"; });
        auto* page = reader.finds<QWidget>("Page to mask");
        QTest::mousePress(page, Qt::LeftButton, {}, {1, 1});
        QTest::mouseMove(page, {page->width() - 1, page->height() / 2});
        QTest::mouseRelease(page, Qt::LeftButton);
        reader.finds<QListWidget>("Contact sheet")->item(1)->setCheckState(Qt::Unchecked);
        reader.clicks("No ticked page identifies anyone");
        Reader::await([] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()) != nullptr; });
        QVERIFY(QDir().mkpath(folder.path("out")));
        reader.choosesFile(folder.path("out"));
        Reader::await([&] { return reader.reads("status").contains("Left out: 1"); });
        const QStringList images = findFiles({folder.path("out")}).filter(".dcm");
        QCOMPARE(images.size(), 2);
        for (const QString& path : images) {
            const cv::Mat rgb = must(must(Document::open(path)).decode(0, fullSize));
            QCOMPARE(cv::norm(rgb.rowRange(0, rgb.rows * 45 / 100), cv::NORM_INF), 0);
            QCOMPARE_GT(cv::mean(rgb.rowRange(rgb.rows * 55 / 100, rgb.rows))[0], 50);
        }

        // On a second look, leaving out the rest takes back what was cleared.
        reader.presses(Qt::Key_X, both);
        QTest::keyClick(reader.finds<QComboBox>("Cases"), Qt::Key_Down);
        Reader::dialog()->findChild<QCheckBox*>()->setChecked(true);
        reader.answers();
        Reader::await([&] { return reader.reads("maskProgress") == "Pages 1 to 3 of 3"; });
        reader.clicks("Leave out all the rest");
        Reader::await([] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()) != nullptr; });
        QVERIFY(QDir().mkpath(folder.path("again")));
        reader.choosesFile(folder.path("again"));
        Reader::await([&] { return reader.reads("status").contains("Left out: 3"); });
        QVERIFY(findFiles({folder.path("again")}).filter(".dcm").empty());
    }

    void aVolumeHasASliderAndASearchableHeader() {
        REAL_DATA(volume, "studies/awkward/volume.dcm")
        const Folder folder;
        Reader reader(folder);
        reader.drops(volume);
        reader.waitsFor("ID");
        auto* slider = reader.finds<QSlider>("B-scan or frame");
        for (int frame = 1; frame <= 20; ++frame) {
            slider->setValue(frame);
        }
        Reader::await([&] { return reader.reads("frame").startsWith("21 of"); });
        const CasePresenter& current = reader.session().current();
        QCOMPARE(cv::mean(current.at(placeOf(current.study().images[0])).picture.pixels())[0], 160);

        reader.presses(Qt::Key_I, Qt::ControlModifier);
        reader.finds<QLineEdit>("Search")->setText("number of frames");
        const QTreeWidgetItem* found = Reader::dialog()->findChild<QTreeWidget*>()->itemAt(5, 5);
        QCOMPARE(found->text(0) + found->text(3), "(0028,0008)" + QString::number(slider->maximum() + 1));
    }
};

QTEST_MAIN(PacsFlowTest)
#include "PacsFlowTest.moc"
