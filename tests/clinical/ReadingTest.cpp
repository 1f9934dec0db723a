#include "clinical/Outlines.h"
#include "clinical/Trend.h"
#include "imaging/Chance.h"
#include "support/Fixtures.h"

using namespace arcuate;
using namespace arcuate::testing;

class ReadingTest : public QObject {
    Q_OBJECT

    const Disc disc_{.margin = ellipseIn({0.4, 0.4, 0.2, 0.2}), .cup = ellipseIn({0.45, 0.45, 0.1, 0.1})};

private Q_SLOTS:
    void aNormalEyeKeepsWhatWasMarkedAndClaimsNothingUnseen() {
        EyeReading eye{.impression = Impression::Glaucoma,
                       .findings = {{DiscFinding::Tilt, Presence::Present}},
                       .answers = {{Question::Stage, Choice::Mild}}};
        eye.setNormal(false);
        QVERIFY(eye.findings.size() == 1 && eye.answers.empty());
        eye.setNormal(true);
        QCOMPARE(eye.findings.size(), allOf<DiscFinding>().size());
        QCOMPARE(eye.findings[DiscFinding::Tilt], Presence::Present);
    }

    void aPullMovesOneSideAndLeavesTheOther() {
        const Disc notched{.margin = disc_.margin, .cup = pulled(disc_.cup, {0.5, 0.55}, {0.5, 0.58})};
        QCOMPARE_LT(std::abs(notched.verticalRatio() - 0.65), 0.005);
        QCOMPARE_LT(std::abs(notched.rim(Eye::Right).inferior - 0.1), 0.005);
        QCOMPARE_LT(std::abs(notched.rim(Eye::Right).superior - 0.25), 0.005);
    }

    void noDraggingGivesAnImpossibleRatio() {
        Chance chance(3);
        Disc disc = disc_;
        for (int step = 0; step < 300; ++step) {
            Outline& outline = step % 2 == 0 ? disc.cup : disc.margin;
            const Point to{chance.between(0.3, 0.7), chance.between(0.3, 0.7)};
            outline = step % 7 == 0 ? moved(outline, outline.front(), to)
                                    : pulled(outline, outline[step % outline.size()], to);
            disc = withCupInside(disc);
            QVERIFY(disc.verticalRatio() >= 0 && disc.verticalRatio() <= 1 + 1e-9);
        }
    }

    void aCalliperUsesTheBestScaleThatIsKnown() {
        const Annotation calliper{.kind = Annotation::Kind::Calliper, .points = {{0.5, 0.2}, {0.5, 0.6}}};
        Image image{.width = 200, .height = 100};
        QCOMPARE(lengthOf(calliper, image, {}).value, 0.2);
        QCOMPARE(lengthOf(calliper, image, disc_).value, 2.0);
        image.widthMm = 10;
        QCOMPARE(lengthOf(calliper, image, disc_).value, 2.0);
        QCOMPARE(lengthOf(calliper, image, disc_).unit, Length::Unit::Millimetres);
    }

    void aTrendHasConfirmedRatiosUpToItsVisitAndMarksANewDevice() {
        const auto visit = [&](const char* date, const char* camera, bool confirmed) {
            const Image image{.hash = date,
                              .kind = ImageKind::Fundus,
                              .visit = on(date, visitOf("1")),
                              .eye = Eye::Left,
                              .device = camera};
            return OtherVisit{
                .study = {{image}},
                .reading = Reading{.marks = {{date, {.disc = confirmed ? std::optional(disc_) : std::nullopt}}}}};
        };
        const std::array others{visit("2020-01-01", "A", true), visit("2021-01-01", "", true),
                                visit("2022-01-01", "A", false), visit("2030-01-01", "B", true)};
        const OtherVisit today = visit("2026-01-01", "B", true);
        const Trend ratio = trendsOf(others, today.study, must(today.reading)).back();
        QVERIFY(ratio.right.empty());
        QCOMPARE(ratio.left | std::views::transform(&Trend::Sample::newDevice) | std::ranges::to<QList>(),
                 QList({false, false, true}));
    }
};

QTEST_MAIN(ReadingTest)
#include "ReadingTest.moc"
