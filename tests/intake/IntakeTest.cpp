#include "clinical/Codes.h"
#include "files/Files.h"
#include "intake/Document.h"
#include "intake/FileNames.h"
#include "support/Fixtures.h"
#include "tables/Table.h"

#include "intake/Inputs.h"
#include <QRandomGenerator>

using namespace arcuate;
using namespace arcuate::testing;

class IntakeTest : public QObject {
    Q_OBJECT

    static cv::Mat pixels(const QString& path, int frame = 0) {
        return must(must(Document::open(path)).decode(frame, fullSize));
    }

private Q_SLOTS:
    void onlyAnUnambiguousNameGivesAnEye() {
        for (const char* name :
             {"a_OD.jpg", "RET019OD.JPG", "4_right.png", "Right eye.tif", "od.jpg", "x-RightEye.jpg"}) {
            QCOMPARE(readFileName(name).eye, Eye::Right);
        }
        for (const char* name : {"a_os.jpg", "LEFT.jpg", "right/7 left (2).jpg", "Wright_OS.jpg"}) {
            QCOMPARE(readFileName(name).eye, Eye::Left);
        }
        for (const char* name : {"Wright.jpg", "Santos.jpg", "OD_OS.jpg", "left/scan.jpg", "John_R.jpg", "Ödos.jpg"}) {
            QCOMPARE(readFileName(name).eye, Eye::Unknown);
        }
    }

    void plainFilesPairOnlyWithinAFolderOnEqualNames() {
        const std::string bundle = readFileName("a/7_left.jpg").bundle;
        QCOMPARE(readFileName("a/./7_RIGHT.png").bundle, bundle);
        QCOMPARE_NE(readFileName("b/7_right.jpg").bundle, bundle);
        QCOMPARE_NE(readFileName("a/8_right.jpg").bundle, bundle);
        QCOMPARE_NE(readFileName("a/1OD23.jpg").bundle, readFileName("a/12OS3.jpg").bundle);
    }

    void foldersAreSearchedOnceInNaturalOrder() {
        const Folder folder;
        const QStringList files{folder.put("in/2", "x"), folder.put("in/10", "x"), folder.put("in/deep/1", "x")};
        QVERIFY(QFile::link(folder.path("in"), folder.path("in/deep/loop")));
        QCOMPARE(findFiles({folder.path("in"), files[0], "missing"}), files + QStringList{"missing"});
        QCOMPARE(faultOf(Document::open("missing")), Fault::FileMissing);
    }

    void dicomKeepsIdentityEyeAndPixels() {
        const Folder folder;
        const Visit visit = visitOf("../../7", "Prüffall^山田");
        // The name must not overrule the header.
        const QString path = folder.putDicom("a_OD.dcm", visit, Eye::Left, photograph(Eye::Left));
        const Image image = must(examineFile(path)).image;
        QVERIFY(image.visit == visit);
        QCOMPARE(image.eye, Eye::Left);
        QCOMPARE(image.kind, ImageKind::Fundus);
        QVERIFY(image.simulated);
        QCOMPARE(difference(pixels(path), photograph(Eye::Left)), 0);
        QCOMPARE(must(examineFile(folder.putDicom("b_OD.dcm", visit, Eye::Unknown, photograph(Eye::Left)))).image.eye,
                 Eye::Unknown);
    }

    void aDicomFileCutAnywhereNeverOpens() {
        const Folder folder;
        const QByteArray whole = must(readFile(folder.putDicom("a", visitOf("1"), Eye::Left, photograph(Eye::Left))));
        QRandomGenerator random(1);
        for (int trial = 0; trial < 100; ++trial) {
            const qsizetype length = random.bounded(trial % 2 == 0 ? whole.size() : 1200);
            QVERIFY(!Document::fromBytes(whole.first(length), "a").and_then(examine));
        }
    }

    void contentTellsTheKindOfAPlainFile() {
        const Folder folder;
        const QString pdf = folder.put("report", drawThicknessReport({}));
        const auto kind = [](const QString& path) { return must(examineFile(path)).image.kind; };
        QCOMPARE(kind(pdf), ImageKind::Report);
        QCOMPARE(kind(folder.putPicture("page.png", must(must(Document::open(pdf)).decode(0, 600)))),
                 ImageKind::Report);
        QCOMPARE(kind(folder.putPicture("eye.tiff", photograph(Eye::Left))), ImageKind::Fundus);
        QCOMPARE(kind(folder.putPicture("wall.jpg", cv::Mat(500, 500, CV_8UC3, {200, 90, 40}))), ImageKind::Other);
    }

    void awkwardFilesGiveTheirListedAnswers() {
        REAL_DATA(list, "studies/awkward.csv")
        QList<QStringList> rows;
        QVERIFY(must(Table::parse(must(readText(list)), {"file", "status"})).forEachRow([&](const Table::Row& row) {
            rows.emplace_back();
            for (int column = 0; column < 5; ++column) {
                rows.last() << row.cell(column).toString();
            }
            return Outcome<>();
        }));
        QVERIFY(rows.size() > 20);
        for (const QStringList& row : std::as_const(rows)) {
            const auto examined = examineFile(realData("studies/awkward/" + row[0]));
            QStringList answer{row[0], "ok", "", "", ""};
            if (examined) {
                const Image& image = examined->image;
                answer[2] = QString::fromStdString(code(image.eye));
                answer[3] = image.visit.age ? QString::number(*image.visit.age) : QString();
                answer[4] = QString::number(image.frames);
            } else {
                answer[1] = examined.error().isSkip() ? "skipped" : "failed";
            }
            QCOMPARE(answer, row);
        }
    }

    void encodingsOfOnePictureAgree() {
        REAL_DATA(awkward, "studies/awkward/")
        const cv::Mat reference = pixels(awkward + "mixed-eyes/c.dcm");
        QVERIFY(difference(pixels(awkward + "jpeg2000.dcm"), reference) < 3);
        QVERIFY(difference(pixels(awkward + "sixteen-bit.dcm"), resized(reference, {256, 256})) < 3);
        const cv::Mat pattern = pixels(realData("dicom/pydicom-data/SC_rgb.dcm"));
        for (const char* name : {"SC_rgb_rle.dcm", "SC_rgb_dcmtk_+eb+cr.dcm", "SC_rgb_dcmtk_+eb+cy+n1.dcm",
                                 "SC_ybr_full_422_uncompressed.dcm", "SC_rgb_gdcm_KY.dcm"}) {
            QVERIFY2(difference(pixels(realData("dicom/pydicom/") + name), pattern) < 3, name);
        }
    }

    void oblongPixelsAreDrawnTrue() {
        REAL_DATA(awkward, "studies/awkward/")
        QCOMPARE(pixels(awkward + "oblong-pixels.dcm").size(), cv::Size(300, 300));
        QCOMPARE(cv::mean(pixels(awkward + "volume.dcm", 20))[0], 160);
    }
};

QTEST_MAIN(IntakeTest)
#include "IntakeTest.moc"
