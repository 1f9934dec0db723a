#include "learning/Evidence.h"
#include "support/Fixtures.h"

#include <QJsonArray>

using namespace arcuate;
using namespace arcuate::testing;

class MetricsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theReliabilityCurveLeavesNoEyeOut() {
        std::vector<Prediction> predictions(10, {.probability = 0.05, .label = 0});
        predictions.insert(predictions.end(), 6, {.probability = 0.45, .label = 1});
        predictions.insert(predictions.end(), 6, {.probability = 0.75, .label = 0});
        const std::vector<CurvePoint> curve = reliabilityCurve(predictions, 10);
        QCOMPARE(curve.size(), 2U);
        QCOMPARE(curve[1].x, 0.6);
        QCOMPARE(curve[1].y, 0.5);
    }

    void matchesAWorkedExample() {
        const Metrics metrics = measure(std::vector<Prediction>{{0.95, 1}, {0.45, 1}, {0.45, 0}, {0.65, 0}, {0.05, 0}});
        QCOMPARE(must(metrics.auroc), 4.5 / 6);
        QCOMPARE(must(metrics.recall), 0.5);
        QCOMPARE(must(metrics.specificity), 2.0 / 3);
        QCOMPARE(must(metrics.sensitivityAt95), 0.5);
        QCOMPARE(must(metrics.f1), 0.5);
        QCOMPARE(must(metrics.accuracy), 0.6);
        QCOMPARE(must(metrics.ece), (0.05 + 0.1 + 0.65 + 0.05) / 5);
        QCOMPARE(must(metrics.mse), (0.0025 + 0.3025 + 0.2025 + 0.4225 + 0.0025) / 5);
    }

    void sensitivityAllowsOneFalseAlarmInTwenty() {
        std::vector<Prediction> predictions(18, {.probability = 0.1});
        predictions.insert(predictions.end(), {{0.9, 1}, {0.8, 0}, {0.7, 1}, {0.6, 0}, {0.5, 1}, {0.4, 1}});
        QCOMPARE(must(measure(predictions).sensitivityAt95), 0.5);
    }

    void aPatientsSecondEyeDoesNotNarrowTheInterval() {
        cv::RNG random(1);
        std::vector<Prediction> twice;
        std::vector<Prediction> strangers;
        for (int index = 0; index < 400; ++index) {
            const Prediction one{.probability = random.uniform(0.0, 1.0),
                                 .label = index % 2 == 0 ? 1.0 : 0.0,
                                 .patient = QString::number(index)};
            twice.insert(twice.end(), {one, one});
            strangers.insert(strangers.end(), {one, one});
            strangers.back().patient += "b";
        }
        const auto width = [](const std::vector<Prediction>& predictions) {
            const QJsonValue interval = measureWithIntervals(predictions).value("intervals")["accuracy"];
            return interval[1].toDouble() - interval[0].toDouble();
        };
        // A share of a half among n has a 95% interval 1.96 / sqrt(n) wide.
        QCOMPARE_LT(std::abs(width(twice) - (1.96 / std::sqrt(400))), 0.01);
        QCOMPARE_LT(std::abs(width(strangers) - (1.96 / std::sqrt(800))), 0.01);
    }

    void aPerfectScoreOnFewEyesHasAWideInterval() {
        // With one eye in each class, the score interval is Wilson's for one success in one trial.
        const std::array pair{Prediction{.probability = 0.9, .label = 1, .patient = "a"},
                              Prediction{.probability = 0.1, .patient = "b"}};
        const QJsonValue interval = measureWithIntervals(pair).value("intervals")["auroc"];
        QCOMPARE_LT(std::abs(interval[0].toDouble() - (1 / (1 + (1.96 * 1.96)))), 1e-6);
        QCOMPARE(interval[1].toDouble(), 1);
    }

    void evidenceSortsRowsByGroupVotesAndCupSize() {
        const Disc half{.margin = ellipse({}), .cup = ellipse(Region().scaled(0.5))};
        const Evaluation evaluation(
            {{.row = {.age = 49, .sex = Sex::Male, .label = 1, .ratio = 0.8, .myopic = true},
              .result = {.disc = half, .votes = {0.3, 0.6}}},
             {.row = {.age = 50, .label = 0, .ratio = 0.4, .myopic = false},
              .result = {.disc = half, .votes = {0.1, 0.2}}},
             {.row = {.age = 65, .label = 0}, .result = {.prevalence = 0.3, .withheld = Withheld::Blurred}},
             {.row = {.age = 65, .label = 0.5}, .result = {.votes = {0.9}}}});
        const QJsonObject evidence = evidenceOf(evaluation);
        QStringList groups;
        for (const QJsonValue group : evidence["subgroups"].toArray()) {
            groups << group["group"].toString();
            QCOMPARE(group["n"], 1);
        }
        QCOMPARE(groups, QStringList({"age: 49 or less", "age: 50 to 64", "age: 65 or more", "myopia: not noted",
                                      "myopia: noted", "sex: male"}));
        QCOMPARE(evidence["mean_probability"].toDouble(), 0.3);
        QCOMPARE(evidence["votes"]["split"]["error_rate"], 1);
        QCOMPARE(evidence["votes"]["unanimous"], QJsonObject({{"n", 1}, {"error_rate", 0}}));
        QCOMPARE(evidence["vcdr"]["mean_error"].toDouble(), 0.2);
        QCOMPARE(evidence["vcdr"]["by_cup_size"]["0.7 or more"]["bias"].toDouble(), -0.3);
        QCOMPARE(evidence["withheld"]["blurred"], 1);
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
        const double probability = fitCalibration(sources, 0.5).apply(std::array{logit(0.9)}).front();
        QVERIFY(probability > 0.6 && probability < 0.9);
    }
};

QTEST_MAIN(MetricsTest)
#include "MetricsTest.moc"
