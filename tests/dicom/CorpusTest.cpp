#include "analysis/Analyser.h"
#include "dicom/Deidentify.h"
#include "dicom/Dicom.h"
#include "files/Files.h"
#include "intake/Inputs.h"
#include "support/Fixtures.h"
#include "wording/Wording.h"

#include <QDir>

using namespace arcuate;
using namespace arcuate::testing;

class CorpusTest : public QObject {
    Q_OBJECT

    static cv::Mat pixels(const QString& name) {
        const QStringList found =
            findFiles({realData("dicom")})
                .filter(QRegularExpression('/' + QRegularExpression::escape(name) + "(\\.dcm)?$"));
        QVERIFY2(!found.isEmpty(), qPrintable(name));
        return must(must(Document::open(found.first())).decode(0, fullSize));
    }

private Q_SLOTS:
    void everyImageOpensAndOnlyAnEyeIsScored() {
        REAL_DATA(corpus, "dicom")
        const Analyser analyser = must(Analyser::load({}));
        QStringList refused;
        int opened = 0;
        for (const QString& file : findFiles({corpus})) {
            const auto examined = examineFile(file);
            if (!examined) {
                refused << (examined.error().isSkip() ? QStringList() : QStringList{QFileInfo(file).fileName()});
                continue;
            }
            ++opened;
            const Document document = must(Document::open(file));
            QVERIFY2(document.decode(examined->image.frames - 1, fullSize), qPrintable(file));
            QVERIFY2(!document.isDicom() || !must(dicom::listAttributes(document.bytes())).empty(), qPrintable(file));
            const Result result =
                must(analyser.analyse({.images = {examined->image}}, std::array{analyser.prepare(*examined)})).front();
            QVERIFY2(result.withheld || file.contains("/ophthalmic/"), qPrintable(file));
        }
        refused.removeIf([](const QString& name) {
            return QStringList{"gdcm-US-ALOKA-16.dcm", "JLSL_08_07_0_1F.dcm", "SC_rgb_jpeg.dcm"}.contains(name);
        });
        QCOMPARE(refused, QStringList());
        QCOMPARE_GT(opened, 100);
    }

    void deidentifyingChangesNoPixelInAnyEncoding() {
        REAL_DATA(corpus, "dicom")
        int compared = 0;
        for (const QString& file : findFiles({corpus})) {
            const auto original = Document::open(file);
            const int last = original ? original->header().frames - 1 : 0;
            if (original && !original->isPdf() && original->decode(last, fullSize)) {
                const auto copy =
                    dicom::deidentify(original->bytes(), {})
                        .and_then([](const QByteArray& bytes) { return Document::fromBytes(bytes, {}); })
                        .and_then([&](const Document& document) { return document.decode(last, fullSize); });
                QVERIFY2(copy && difference(*copy, must(original->decode(last, fullSize))) == 0, qPrintable(file));
                ++compared;
            }
        }
        QCOMPARE_GT(compared, 100);
    }

    void filesThatShareAPictureAgree() {
        REAL_DATA(corpus, "dicom")
        int compared = 0;
        for (const auto& [pattern, name] : {std::pair("/SC_(rgb|ybr)[^/]*$", "SC_rgb"),
                                            {"/TestPattern[^/]*$", "TestPattern_RGB"},
                                            {"/US1_J2KR[^/]*$", "US1_UNCR"}}) {
            const cv::Mat reference = pixels(name);
            for (const QString& file : findFiles({corpus}).filter(QRegularExpression(pattern))) {
                if (const auto document = Document::open(file);
                    document && document->header().width == reference.cols && !file.endsWith("SC_rgb_jpeg.dcm")) {
                    const double error = difference(must(document->decode(0, fullSize)), reference);
                    QVERIFY2(error < (document->header().lossy ? 3 : 1),
                             qPrintable(file + ' ' + QString::number(error)));
                    ++compared;
                }
            }
        }
        QCOMPARE_GT(compared, 20);
    }

    void aJpegThatIsTaggedRgbHasItsTrueColours() {
        REAL_DATA(corpus, "dicom")
        // Pink gums, and a pale pink slide. Taken for the other colour model, each turns green or magenta.
        const cv::Scalar mouth = cv::mean(pixels("GH195"));
        QVERIFY(mouth[0] > mouth[1] + 20 && std::abs(mouth[1] - mouth[2]) < 30);
        const cv::Scalar slide = cv::mean(pixels("SC_jpeg_no_color_transform"));
        QVERIFY(std::min({slide[0], slide[1], slide[2]}) > 190);
    }

    void namesInEveryCharacterSetRead() {
        REAL_DATA(folder, "dicom/charset/")
        const std::map<QString, QString> names{{"chrArab", "قباني^لنزار"},
                                               {"chrFren", "Buc^Jérôme"},
                                               {"chrGerm", "Äneas^Rüdiger"},
                                               {"chrGreek", "Διονυσιος"},
                                               {"chrH31", "山田^太郎"},
                                               {"chrH32", "ﾔﾏﾀﾞ^ﾀﾛｳ"},
                                               {"chrHbrw", "שרון^דבורה"},
                                               {"chrI2", "홍^길동"},
                                               {"chrJapMulti", "やまだ^たろう"},
                                               {"chrJapMultiExplicitIR6", "やまだ^たろう"},
                                               {"chrKoreanMulti", "김희중"},
                                               {"chrRuss", "Люк"},
                                               {"chrSQEncoding", "山田^太郎"},
                                               {"chrSQEncoding1", "山田^太郎"},
                                               {"chrX1", "王^小東"},
                                               {"chrX2", "王^小东"}};
        for (const auto& [file, name] : names) {
            const auto header = must(dicom::listAttributes(must(readFile(folder + file + ".dcm"))));
            QVERIFY2(std::ranges::any_of(header,
                                         [&](const dicom::Attribute& each) {
                                             return each.name == "PatientName" && each.value.contains(name);
                                         }),
                     qPrintable(file));
        }
    }

    void aDiscOpensByItsIndexAndSaysWhatIsMissing() {
        REAL_DATA(disc, "dicom/dicomdir")
        const Folder copy;
        for (const QString& file : findFiles({disc})) {
            copy.put(QDir(disc).relativeFilePath(file).toLower(), must(readFile(file)));
        }
        const QString index = findFiles({copy.path()}).filter(QRegularExpression("/dicomdir$")).value(0);
        const QStringList listed = findFiles({index});
        QCOMPARE(listed.size(), 1 + std::ssize(dicom::listedFiles(must(readFile(index)))));
        QCOMPARE_GT(listed.size(), 2);
        QVERIFY(Document::open(index).error().isSkip());
        QVERIFY(QFile::remove(listed.last()));
        QCOMPARE(faultOf(Document::open(index)), Fault::IndexIncomplete);
    }

    void lossyImagesAreMarked() {
        REAL_DATA(corpus, "dicom/")
        QVERIFY(Wording::caption(must(examineFile(corpus + "ophthalmic/VL4_J2KI")).image).contains("Lossy"));
        QVERIFY(!must(examineFile(corpus + "pydicom-data/SC_rgb.dcm")).image.lossy);
    }
};

QTEST_MAIN(CorpusTest)
#include "CorpusTest.moc"
