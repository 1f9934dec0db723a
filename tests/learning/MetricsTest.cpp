#include "learning/Metrics.h"
#include "support/Fixtures.h"

using namespace arcuate;
using namespace arcuate::testing;

class MetricsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesAWorkedExample() {
        const Metrics metrics = measure(std::vector<Prediction>{{0.95, 1}, {0.45, 1}, {0.45, 0}, {0.65, 0}, {0.05, 0}});
        QCOMPARE(must(metrics.auroc), 4.5 / 6);
        QCOMPARE(must(metrics.recall), 0.5);
        QCOMPARE(must(metrics.f1), 0.5);
        QCOMPARE(must(metrics.accuracy), 0.6);
        QCOMPARE(must(metrics.ece), (0.05 + 0.1 + 0.65 + 0.05) / 5);
        QCOMPARE(must(metrics.mse), (0.0025 + 0.3025 + 0.2025 + 0.4225 + 0.0025) / 5);
    }

    void oneClassHasNoAuroc() {
        const Metrics metrics = measure(std::vector<Prediction>{{1, 0}});
        QVERIFY(!metrics.auroc && !metrics.recall);
        QCOMPARE(must(metrics.ece), 1.0);
    }

    void calibrationRecoversTheTruthWhateverASourcesPrevalence() {
        // Unit normals 2 apart: the log likelihood ratio at x is 2x.
        cv::RNG random(1);
        std::vector<std::vector<Prediction>> sources;
        for (const double prevalence : {0.08, 0.74}) {
            auto& source = sources.emplace_back();
            for (int count = 0; count < 20'000; ++count) {
                const double label = random.uniform(0.0, 1.0) < prevalence ? 1 : 0;
                source.push_back({.probability = logistic(random.gaussian(1) + (2 * label) - 1), .label = label});
            }
        }
        const Calibration fitted = fitCalibration(sources, 0.25);
        QCOMPARE_LT(std::abs(fitted.slope - 2), 0.08);
        QCOMPARE_LT(std::abs(fitted.intercept - logit(0.25)), 0.05);
    }

    void aPerfectSmallSetGivesNoCertainty() {
        const std::vector<std::vector<Prediction>> sources{{{0.1, 0}, {0.2, 0}, {0.8, 1}, {0.9, 1}}};
        const double probability = fitCalibration(sources, 0.5).probability(logit(0.9));
        QVERIFY(probability > 0.6 && probability < 0.9);
    }
};

QTEST_MAIN(MetricsTest)
#include "MetricsTest.moc"
