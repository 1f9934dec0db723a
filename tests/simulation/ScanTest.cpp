#include "simulation/SimulatedScan.h"
#include "support/Fixtures.h"

using namespace arcuate;
using namespace arcuate::testing;
using widefield::Panel;

namespace {

Damage inferiorArc() {
    return {.bundles = {{.angle = -65, .width = 35, .remainder = 0.35}}};
}

double redShare(const QImage& report, const QRectF& box) {
    cv::Mat red;
    cv::inRange(toMat(report.copy(box.toRect())), cv::Scalar(90, 0, 0), cv::Scalar(255, 90, 60), red);
    return cv::mean(red)[0] / 255;
}

} // namespace

class ScanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anInferiorDefectShowsInEveryPanelWhereItShould() {
        for (const Eye eye : {Eye::Right, Eye::Left}) {
            const SimulatedScan healthy(eye, {}, 5);
            const SimulatedScan ill(eye, inferiorArc(), 5);
            QCOMPARE_LT(ill.retina().profileAt(-65), 0.6 * healthy.retina().profileAt(-65));
            QCOMPARE_LT(std::abs(ill.retina().profileAt(65) - healthy.retina().profileAt(65)), 0.01);
            const QImage before = healthy.drawReport();
            const QImage after = ill.drawReport();
            // The probability maps are in field view, where the lower retina is above.
            for (const Panel panel : {Panel::FibreProbability, Panel::CellProbability}) {
                const QRectF box = boxOf(panel);
                const QRectF upper = box.adjusted(0, 0, 0, -0.55 * box.height());
                const QRectF lower = box.adjusted(0, 0.55 * box.height(), 0, 0);
                QCOMPARE_GT(redShare(after, upper), redShare(before, upper) + 0.04);
                QCOMPARE_LT(redShare(after, lower), redShare(before, lower) + 0.002);
            }
        }
    }

    void theOtherEyesMapsAreMirroredWithinTheirPanels() {
        const SimulatedScan right(Eye::Right, {}, 1);
        const SimulatedScan left(Eye::Left, {}, 1);
        for (const Panel panel : {Panel::EnFace, Panel::FibreThickness, Panel::FibreProbability}) {
            const QPointF disc = right.mapping(panel).map(toQPoint(right.retina().disc));
            QCOMPARE_GT(disc.x(), boxOf(panel).center().x());
            const Point mirrored = widefield::inOtherEye({disc.x() / widefield::width, disc.y() / widefield::height});
            QCOMPARE(mirrored.x * widefield::width, left.mapping(panel).map(toQPoint(left.retina().disc)).x());
        }
    }

    void expertsDwellOnTheDefectMoreThanTrainees() {
        const auto shareAbove = [](const Damage& damage, Expertise expertise) {
            double above = 0;
            double all = 0;
            const Region map = widefield::regionOf(Panel::FibreProbability);
            for (int seed = 0; seed < 20; ++seed) {
                const Scanpath onMap = carried(SimulatedScan(Eye::Right, damage, seed).drawScanpath(expertise, 1), map);
                above += dwellMs(carried(onMap, {.height = 0.5}));
                all += dwellMs(onMap);
            }
            return above / all;
        };
        QCOMPARE_LT(shareAbove({}, Expertise::Expert), 0.58);
        QCOMPARE_GT(shareAbove(inferiorArc(), Expertise::Expert), shareAbove(inferiorArc(), Expertise::Trainee) + 0.08);
        QCOMPARE_GT(shareAbove(inferiorArc(), Expertise::Trainee), 0.58);
    }

    void aSeedDecidesEverything() {
        const SimulatedScan scan(Eye::Left, inferiorArc(), 7);
        const SimulatedScan same(Eye::Left, inferiorArc(), 7);
        QVERIFY(scan.drawReport() == same.drawReport());
        QVERIFY(scan.drawScanpath(Expertise::Expert, 1) == same.drawScanpath(Expertise::Expert, 1));
        QVERIFY(scan.drawScanpath(Expertise::Expert, 1) != same.drawScanpath(Expertise::Expert, 2));
        QVERIFY(scan.drawReport() != SimulatedScan(Eye::Left, inferiorArc(), 8).drawReport());
    }
};

QTEST_MAIN(ScanTest)
#include "ScanTest.moc"
