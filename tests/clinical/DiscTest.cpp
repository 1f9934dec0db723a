#include "support/Fixtures.h"

using namespace arcuate;
using namespace arcuate::testing;

namespace {

Result withRatio(double ratio) {
    return {.disc = Disc{.margin = ellipse({}), .cup = ellipse(Region().scaled(ratio))}};
}

bool near(double value, double expected) {
    return std::abs(value - expected) < 0.005;
}

} // namespace

class DiscTest : public QObject {
    Q_OBJECT

    /// Its cup lies low and to the picture's left.
    const Disc disc_{.margin = ellipse({.x = 0.2, .y = 0.3, .width = 0.2, .height = 0.4}),
                     .cup = ellipse({.x = 0.22, .y = 0.42, .width = 0.1, .height = 0.2})};

private Q_SLOTS:
    void theRatioIsOfHeights() { QVERIFY(near(disc_.verticalRatio(), 0.5)); }

    void aLowCupThinsTheInferiorRim() {
        // The line through the cup's centre is 0.3 radii off the disc's, so it is 0.954 diameters long.
        const RimWidths rim = disc_.rim(Eye::Right);
        QVERIFY(near(rim.inferior, 0.177));
        QVERIFY(near(rim.superior, 0.277));
    }

    void nasalIsOnThePicturesRightInARightEyeOnly() {
        QVERIFY(near(must(disc_.rim(Eye::Right).nasal), 0.397));
        QVERIFY(near(must(disc_.rim(Eye::Right).temporal), 0.097));
        QCOMPARE(disc_.rim(Eye::Left).nasal, disc_.rim(Eye::Right).temporal);
        QVERIFY(!disc_.rim(Eye::Unknown).nasal && !disc_.rim(Eye::Conflict).temporal);
    }

    void aDiscWithNoCupIsAllRim() {
        const Disc bare{.margin = disc_.margin};
        QCOMPARE(bare.verticalRatio(), 0);
        QVERIFY(near(bare.rim(Eye::Left).inferior, 0.5));
    }

    void sidesAreNotNamedWhenThePictureContradictsTheRecord() {
        const Result looksLeft{.apparentEye = Eye::Left};
        QVERIFY(looksLeft.contradicts(Eye::Right));
        QVERIFY(!looksLeft.contradicts(Eye::Unknown) && !Result().contradicts(Eye::Right));
        QCOMPARE(looksLeft.orientation(Eye::Right), Eye::Unknown);
        QCOMPARE(looksLeft.orientation(Eye::Unknown), Eye::Left);
        QCOMPARE(Result().orientation(Eye::Right), Eye::Right);
    }

    void asymmetryIsTheDifferenceThatAReaderWorksOut() {
        QCOMPARE_GE(must(asymmetry(withRatio(0.696), withRatio(0.504))), notableAsymmetry);
        QCOMPARE_LT(must(asymmetry(withRatio(0.496), withRatio(0.694))), notableAsymmetry);
        QVERIFY(!asymmetry(withRatio(0.5), {}));
    }

    void anotherPrevalenceShiftsEveryScore() {
        const Result shifted =
            Result{.prevalence = 0.25, .votes = {0.25, 0.5}, .withoutFellow = {0.5}}.atPrevalence(0.5);
        QCOMPARE(shifted.votes[0], 0.5);
        QCOMPARE(must(shifted.probability()), 0.625);
        QCOMPARE(shifted.withoutFellow[0], 0.75);
        QVERIFY(shifted.withoutAgeAndSex.empty());
        QVERIFY(isSplit({0.49, 0.5}) && !isSplit({0.5, 0.9}) && !isSplit({}));
    }
};

QTEST_MAIN(DiscTest)
#include "DiscTest.moc"
