#include "imaging/Registration.h"
#include "imaging/Pixels.h"
#include "support/Fixtures.h"

using namespace arcuate;
using namespace arcuate::testing;

class RegistrationTest : public QObject {
    Q_OBJECT

    static cv::Mat real(const QString& path) { return toMat(QImage(path)); }

private Q_SLOTS:
    void findsHowAnEyeHasMoved() {
        const cv::Mat today = photograph(Eye::Right, 0.6, 4);
        const Placement moved = placementOf({.x = 0.04, .y = -0.02}) * turned(0.08, false, 1);
        const cv::Mat earlier = aligned(today, moved, today.size()) * 0.7;
        const Placement found = must(registerPhotographs(earlier, today));
        for (const Point point : {Point{0.7, 0.5}, Point{0.3, 0.3}}) {
            QCOMPARE_LT(std::hypot(mapped(found, point).x - mapped(moved, point).x,
                                   mapped(found, point).y - mapped(moved, point).y),
                        0.003);
        }
    }

    void refusesTheOtherEyeAndWhatIsNoRetina() {
        const cv::Mat today = photograph(Eye::Right);
        QCOMPARE(faultOf(registerPhotographs(today, photograph(Eye::Left))), Fault::NotRegistered);
        QCOMPARE(faultOf(registerPhotographs(today, cv::Mat::zeros(40, 40, CV_8UC3))), Fault::NotRegistered);
    }

    void refusesOtherPeoplesEyes() {
        REAL_DATA(images, "fundus/hygd/images")
        const QFileInfoList files = QDir(images).entryInfoList({"*_0.jpg"});
        for (int index = 0; index < 12; ++index) {
            QVERIFY(!registerPhotographs(real(files[index].filePath()), real(files[index + 1].filePath())));
        }
    }
};

QTEST_MAIN(RegistrationTest)
#include "RegistrationTest.moc"
