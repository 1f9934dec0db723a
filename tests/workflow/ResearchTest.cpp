#include "Signed.h"
#include "archive/Masks.h"
#include "archive/Recordings.h"
#include "dicom/Deidentify.h"
#include "dicom/Writing.h"
#include "files/Files.h"
#include "imaging/PictureFile.h"
#include "intake/Inputs.h"
#include "support/Peers.h"
#include "workflow/Masking.h"
#include "workflow/ResearchExport.h"

#include <opencv2/imgproc.hpp>

using namespace arcuate;
using namespace arcuate::testing;

class ResearchTest : public QObject {
    Q_OBJECT

    const SharedAnalyser analyser_ = loadAnalyserInBackground({});

    /// Every name, ID, birth date and UID of these files that is not one of the standard's own.
    static QByteArrayList secretsOf(const QStringList& files) {
        QByteArrayList secrets;
        for (const QString& file : files) {
            for (const dicom::Attribute& each : must(dicom::listAttributes(must(readFile(file))))) {
                const bool isUid =
                    each.representation == "UI" && !each.value.contains('(') && each.name != "ImplementationClassUID";
                if (isUid || each.representation == "PN" ||
                    QStringList{"PatientID", "PatientBirthDate", "AccessionNumber", "InstitutionName"}.contains(
                        each.name)) {
                    secrets << each.value.toUtf8().split('^');
                }
            }
        }
        secrets.removeIf([](const QByteArray& secret) { return secret.size() < 4; });

        return secrets;
    }

    static void checkHidden(const QString& folder, const QByteArrayList& secrets) {
        QCOMPARE_GT(secrets.size(), 5);
        for (const QString& file : findFiles({folder})) {
            const QByteArray bytes = file.sliced(folder.size()).toUtf8() + must(readFile(file));
            for (const QByteArray& secret : secrets) {
                // Four letters occur by chance among millions of pixels, which the masks' own checks cover.
                QVERIFY2(!(secret.size() > 5 ? bytes : bytes.left(8000)).contains(secret),
                         qPrintable(secret + " is in " + file));
            }
        }
    }

    static std::vector<Image> imagesIn(const QString& folder) {
        return findFiles({folder + "/images"}) |
               std::views::transform([](const QString& file) { return must(examineFile(file)).image; }) |
               std::ranges::to<std::vector>();
    }

private Q_SLOTS:
    void onlyMaskedPagesLeaveWithTheirGazeReadingsAndIntervals() {
        NEEDS("dciodvfy")
        const Folder folder;
        Workspace workspace(folder.path("archive"), analyser_);
        workspace.setReader(1);
        const Visit visit = visitOf("PID-4711", "Zwölfinger^Hannelore");
        const QStringList studies{folder.putStudy(visit, 1), folder.putStudy(on("2026-03-31", visit), 2)};
        QCOMPARE(workspace.import(studies).added, 6);
        const CaseFile file = readAndSign(workspace, 1);
        must(workspace.write(addGaze, std::vector<Gaze>{{.image = file.study.images[0].hash,
                                                         .reader = "Dr Ada Lovelace",
                                                         .scanpath = {{{0.5, 0.5}, 0, 200}}}}));
        const std::vector<CaseId> ids{1, 2};
        const ResearchTally bare = must(exportForResearch(workspace, ids, folder.path("bare")));
        QCOMPARE(std::tuple(bare.images, bare.recordings, bare.leftOut.size()), std::tuple(0, 0, 6U));

        const std::vector<MaskablePage> pages = must(pagesToMask(workspace, ids, false, {}));
        QCOMPARE(pages.size(), 6U);
        must(workspace.write(setCleared, std::vector(pages.begin(), pages.end() - 1), Mask{{.height = 0.1}}));
        QCOMPARE(must(pagesToMask(workspace, ids, false, {})).size(), 1U);
        QCOMPARE(must(workspace.read(maskOfLayout, pages.back().layout())).size(), 1U);
        const QString out = folder.path("out");
        const ResearchTally tally = must(exportForResearch(workspace, ids, out));
        QCOMPARE(std::tuple(tally.images, tally.recordings, tally.leftOut.size()), std::tuple(5, 1, 1U));
        checkHidden(out,
                    secretsOf(findFiles(studies)) + QByteArrayList{"Lovelace", "Müller", "Latanoprost", "1960-01-15",
                                                                   "2026-03-01", "20260301", "%PDF-1"});
        for (const QString& path : findFiles({out + "/images"})) {
            QCOMPARE(validationErrors(path), QStringList());
            QCOMPARE(pydicom(path, "d.PatientIdentityRemoved, d.PatientAge, d.PatientSex, d.pixel_array[:d.Rows // "
                                   "10].max(), d.pixel_array.max() > 0"),
                     "YES 066Y F 0 True");
        }
        std::set<std::chrono::sys_days> days;
        for (const Image& image : imagesIn(out)) {
            days.insert(must(image.visit.date));
            QVERIFY(image.simulated && isOneEye(image.eye));
        }
        QCOMPARE((*days.rbegin() - *days.begin()).count(), 30);
        QVERIFY(must(readText(out + "/readings.csv")).contains(",glaucoma,"));
        QCOMPARE(must(readText(out + "/manifest.csv")).count("gaze/"), 1);
    }

    void aCamerasFilesKeepTheirPixelsAndLoseTheirIdentity() {
        NEEDS("dciodvfy")
        REAL_DATA(clinic, "studies/clinic")
        const Folder folder;
        const Workspace workspace(folder.path("archive"), analyser_);
        const QStringList files =
            findFiles({clinic + "/T001", clinic + "/T002", clinic + "/T003", realData("studies/awkward/jpeg2000.dcm")});
        QCOMPARE(workspace.import(files).added, files.size());
        const auto ids = must(workspace.read(summariseCases, 0, std::nullopt)) |
                         std::views::transform(&CaseSummary::id) | std::ranges::to<std::vector>();
        QCOMPARE(must(exportForResearch(workspace, ids, folder.path("out"))).images, 7);
        checkHidden(folder.path("out"), secretsOf(files));
        const cv::Mat original = must(must(Document::open(clinic + "/T001/IM0001")).decode(0, fullSize));
        int same = 0;
        for (const QString& path : findFiles({folder.path("out/images")})) {
            QCOMPARE(validationErrors(path), QStringList());
            QCOMPARE(pydicom(path, "d.PatientIdentityRemoved"), "YES");
            const cv::Mat copy = must(must(Document::open(path)).decode(0, fullSize));
            same += copy.size() == original.size() && difference(copy, original) == 0 ? 1 : 0;
        }
        QCOMPARE(same, 1);
    }

    void letteringOutweighsTheHeadersDenial() {
        const Folder folder;
        NEEDS("dciodvfy")
        const auto isFree = [&](const cv::Mat& rgb) {
            const QString path = folder.putDicom("a", visitOf("1"), Eye::Left, rgb);
            pydicom(path, "setattr(d, 'BurnedInAnnotation', 'NO'), d.save_as(sys.argv[1])");
            return isFreeOfText(must(examineFile(path)).image, must(Document::open(path)));
        };
        cv::Mat rgb = photograph(Eye::Left);
        for (const cv::Rect corner : {cv::Rect(0, 0, 110, 32), cv::Rect(0, 480, 110, 32)}) {
            rgb(corner).setTo(cv::Scalar::all(0));
        }
        QVERIFY(isFree(rgb));
        const auto lettered = [&](cv::Point place, const cv::Scalar& colour) {
            cv::Mat copy = rgb.clone();
            cv::putText(copy, "DOE J", place, cv::FONT_HERSHEY_PLAIN, 1, colour);
            return copy;
        };
        QVERIFY(!isFree(lettered({4, 14}, cv::Scalar::all(90))));
        QVERIFY(!isFree(lettered({4, 14}, {255, 0, 0})));
        QVERIFY(!isFree(lettered({230, 60}, cv::Scalar::all(255))));
        QVERIFY(!isFree(rgb({128, 128, 256, 256})));
    }

    void aJpegStreamLosesItsComments() {
        NEEDS("dciodvfy")
        const Folder folder;
        QImage picture = toQImage(photograph(Eye::Left));
        picture.setText("Description", "Taken of Hannelore");
        folder.put("a.dcm.jpg", encodePicture(picture, "jpeg", 90) + "And a trailer for Hannelore");
        const QString path = folder.putDicom("a.dcm", visitOf("1"), Eye::Left, photograph(Eye::Left));
        pydicom(path, "d.update({'PixelData': pydicom.encaps.encapsulate([open(sys.argv[1] + '.jpg', 'rb').read()])}), "
                      "setattr(d.file_meta, 'TransferSyntaxUID', '1.2.840.10008.1.2.4.50'), d.save_as(sys.argv[1])");
        const QByteArray object = must(readFile(path));
        const QByteArray copy = must(dicom::deidentify(object, {}));
        QVERIFY(object.count("Hannelore") == 2 && !copy.contains("Hannelore"));
        QCOMPARE(difference(must(dicom::decodeFrame(copy, 0, fullSize)), must(dicom::decodeFrame(object, 0, fullSize))),
                 0);
    }

    void aNameInAnAttributeThatStaysIsRemoved() {
        const Visit visit = visitOf("4711", "홍길동");
        for (const char* device : {"홍길동 camera", "No 4711", "Made 1960-01-15"}) {
            const QByteArray object =
                dicom::writePicture({.visit = visit, .bundle = "1.2", .device = device}, photograph(Eye::Left));
            QVERIFY(object.contains(device) && !must(dicom::deidentify(object, {})).contains(device));
        }
    }
};

QTEST_MAIN(ResearchTest)
#include "ResearchTest.moc"
