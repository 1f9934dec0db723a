#include "Shipped.h"
#include "support/Fixtures.h"

#include <opencv2/imgproc.hpp>

using namespace arcuate;
using namespace arcuate::testing;

namespace {

struct Shot {
    Eye eye;
    cv::Mat picture;
};

Case caseOf(const std::vector<Shot>& shots) {
    Case study;
    for (const Shot& shot : shots) {
        study.images.push_back({.hash = std::to_string(study.images.size()),
                                .kind = ImageKind::Fundus,
                                .visit = visitOf("1"),
                                .eye = shot.eye});
    }
    return study;
}

} // namespace

class AnalyserTest : public QObject {
    Q_OBJECT

    const Shot right_{.eye = Eye::Right, .picture = photograph(Eye::Right, 0.88)};
    const Shot left_{.eye = Eye::Left, .picture = photograph(Eye::Left, 0.25)};

    static std::vector<Prepared> prepare(const Analyser& analyser, const std::vector<Shot>& shots) {
        std::vector<Prepared> prepared;
        prepared.reserve(shots.size());
        for (const Shot& shot : shots) {
            prepared.push_back(analyser.prepare({.image = {.kind = ImageKind::Fundus},
                                                 .picture = shot.picture,
                                                 .field = findField(overview(shot.picture))}));
        }
        return prepared;
    }

    static std::vector<Result> analyse(const Analyser& analyser, const std::vector<Shot>& shots) {
        return must(analyser.analyse(caseOf(shots), prepare(analyser, shots)));
    }

private Q_SLOTS:
    void eachEyeGetsItsOwnScoreInEitherOrder() {
        const auto results = analyse(shipped(), {right_, left_});
        const auto swapped = analyse(shipped(), {left_, right_});
        QCOMPARE(results[0].votes.size(), 8U);
        QCOMPARE(results[0].fellow, "1");
        QCOMPARE_GT(must(results[0].probability()), must(results[1].probability()) + 0.1);
        QCOMPARE_LT(cv::norm(results[0].votes, swapped[1].votes, cv::NORM_INF), 0.005);
        QCOMPARE_NE(results[0].votes, analyse(shipped(), {right_})[0].votes);
    }

    void theSameCaseGivesTheSameVotesOnEveryRun() {
        QVERIFY(analyse(must(Analyser::load({})), {right_, left_}) == analyse(shipped(), {right_, left_}));
    }

    void attentionLiesOnTheDiscWithoutCornerSinks() {
        const HeatMap map = analyse(shipped(), {left_})[0].attention;
        QCOMPARE_LT(std::abs(map.region.x + (map.region.width / 2) - 0.28), 0.04);
        QCOMPARE_LT(std::abs(cv::sum(map.weights)[0] - 1), 1e-5);
        QCOMPARE(map.weights.front() + map.weights.back() + map.weights[map.columns - 1], 0.F);
    }

    void aWreckedPhotographGetsNoScoreAndIsNoFellow() {
        cv::Mat grey;
        cv::cvtColor(left_.picture, grey, cv::COLOR_RGB2GRAY);
        cv::cvtColor(grey, grey, cv::COLOR_GRAY2RGB);
        const Result alone = analyse(shipped(), {right_})[0];
        for (const auto& [picture, reason] : {std::pair(blurred(left_.picture, 5), Withheld::Blurred),
                                              {left_.picture * 0, Withheld::TooDark},
                                              {grey, Withheld::NotColour}}) {
            const auto results = analyse(shipped(), {right_, {.eye = Eye::Left, .picture = picture}});
            QCOMPARE(must(results[1].withheld), reason);
            QVERIFY(!results[1].probability());
            QVERIFY(results[0] == alone);
        }
    }

    void twoPicturesOfOneSideAreNoPairButSwappedEyesAre() {
        const auto sameSide = analyse(shipped(), {right_, {.eye = Eye::Left, .picture = photograph(Eye::Right)}});
        QVERIFY(sameSide[0].fellow.empty() && sameSide[1].fellow.empty());
        QVERIFY(!asymmetry(sameSide[0], sameSide[1]));
        const auto swapped = analyse(
            shipped(), {{.eye = Eye::Right, .picture = left_.picture}, {.eye = Eye::Left, .picture = right_.picture}});
        QVERIFY(asymmetry(swapped[0], swapped[1]));
    }

    void whatMovedTheScoreIsTheScoreWithoutIt() {
        const Result whole = analyse(shipped(), {right_, left_})[0];
        const Result alone = analyse(shipped(), {right_})[0];
        QCOMPARE_LT(cv::norm(whole.withoutFellow, alone.votes, cv::NORM_INF), 0.005);
        QVERIFY(alone.withoutFellow.empty());

        Case anonymous = caseOf({right_, left_});
        for (Image& image : anonymous.images) {
            image.visit = {};
        }
        const Result nameless = must(shipped().analyse(anonymous, prepare(shipped(), {right_, left_})))[0];
        QCOMPARE(whole.withoutAgeAndSex, nameless.votes);
        QCOMPARE_NE(whole.votes, nameless.votes);
        QVERIFY(nameless.withoutAgeAndSex.empty());
    }

    void drawnEyesScoreInStepWithTheirCups() {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            std::vector<double> scores;
            for (const double cup : {0.28, 0.6, 0.86}) {
                scores.push_back(
                    must(analyse(shipped(), {{.eye = Eye::Right, .picture = photograph(Eye::Right, cup, seed)}})[0]
                             .probability()));
            }
            QVERIFY(std::ranges::is_sorted(scores));
            QVERIFY(scores.front() < 0.2 && scores.back() > decisionThreshold);
        }
    }

    void retakesAndUnknownEyesAreNoPair() {
        for (const Eye eye : {Eye::Right, Eye::Unknown, Eye::Conflict}) {
            for (const Result& result : analyse(shipped(), {right_, {.eye = eye, .picture = left_.picture}})) {
                QVERIFY(result.probability());
                QVERIFY(result.fellow.empty());
            }
        }
    }

    void aPictureOfBothEyesGetsNoScore() {
        const auto results = analyse(shipped(), {{.eye = Eye::Both, .picture = right_.picture}});
        QCOMPARE(results[0].status(), Status::Unsupported);
        QVERIFY(!shipped().isCurrent(caseOf({right_}), results));
    }

    void theClearerRetakeIsTheFellow() {
        const auto results =
            analyse(shipped(), {{.eye = Eye::Left, .picture = blurred(left_.picture, 0.9)}, right_, left_});
        QCOMPARE(results[0].fellow, "1");
        QCOMPARE(results[1].fellow, "2");
        QCOMPARE(results[1].votes, analyse(shipped(), {right_, left_})[0].votes);
    }

    void anotherPrevalenceShiftsTheOddsOfEveryVote() {
        const Result usual = analyse(shipped(), {right_})[0];
        const Result rare = analyse(must(Analyser::load({.prevalence = 0.1})), {right_})[0];
        for (std::size_t vote = 0; vote < usual.votes.size(); ++vote) {
            QCOMPARE_LT(std::abs(logit(usual.votes[vote]) - logit(rare.votes[vote]) - std::log(3)), 1e-6);
        }
    }

    void aCorrectionOutdatesResults() {
        const auto results = analyse(shipped(), {right_, left_});
        std::vector<Case> cases(4, caseOf({right_, left_}));
        QVERIFY(shipped().isCurrent(cases[0], results));
        QVERIFY(!must(Analyser::load({.prevalence = 0.1})).isCurrent(cases[0], results));
        cases[0].images[1].eye = Eye::Right;
        cases[1].images[1].visit.age = 40;
        cases[2].images[1].visit.sex = Sex::Male;
        cases[3].images[1].hash = "another";
        for (const Case& changed : cases) {
            QVERIFY(!shipped().isCurrent(changed, results));
        }
    }
};

QTEST_MAIN(AnalyserTest)
#include "AnalyserTest.moc"
