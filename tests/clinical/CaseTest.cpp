#include "clinical/Hanging.h"
#include "support/Fixtures.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

using namespace arcuate;
using namespace arcuate::testing;

class CaseTest : public QObject {
    Q_OBJECT

    static std::size_t caseCount(const Image& first, const Image& second) {
        return groupIntoCases(std::array{first, second}).size();
    }

    static Image fundus(const char* hash, Eye eye) { return {.hash = hash, .kind = ImageKind::Fundus, .eye = eye}; }

private Q_SLOTS:
    void studiesOfOnePatientAndDayAreOneCase() {
        QCOMPARE(caseCount({.visit = visitOf("1"), .bundle = "a"}, {.visit = visitOf("1"), .bundle = "b"}), 1U);
    }

    void aPartialIdentityMatchIsAnotherPatient() {
        std::vector<Visit> others(6, visitOf("1"));
        others[0].patient.issuer = "other";
        others[1].patient.id = "2";
        others[2].patient.name = "Other^Person";
        others[3].patient.birthDate = parseDate("1960-01-16");
        others[4].patient.birthDate.reset();
        others[5].date = parseDate("2026-03-02");
        for (const Visit& other : others) {
            QCOMPARE(caseCount({.visit = visitOf("1")}, {.visit = other}), 2U);
        }
        QCOMPARE(caseCount({.visit = visitOf("1", "2x")}, {.visit = visitOf("12", "x")}), 2U);
    }

    void withoutAnIdOnlyTheSameStudyJoins() {
        QCOMPARE(caseCount({.visit = visitOf(""), .bundle = "a"}, {.visit = visitOf(""), .bundle = "b"}), 2U);
        QCOMPARE(caseCount({.visit = visitOf(""), .bundle = "a"}, {.visit = visitOf(""), .bundle = "a"}), 1U);
    }

    void disagreeingFactsAreUnknown() {
        const Case study{.images = {{.visit = {.age = 60, .sex = Sex::Male}}, {.visit = {.age = 61}}}};
        QVERIFY(!study.visit().age);
        QVERIFY(study.isContradictory());
        QVERIFY(!(Case{.images = {study.images[0], {}}}.isContradictory()));
        QCOMPARE(study.visit().sex, Sex::Male);
    }

    void ageCountsCompletedYears() {
        const Date born = must(parseDate("19600229"));
        QCOMPARE(ageOn(must(parseDate("2026-02-28")), born), 65);
        QCOMPARE(ageOn(must(parseDate("2026.03.01")), born), 66);
        QVERIFY(!ageOn(must(parseDate("1959-01-01")), born));
        QVERIFY(!parseDate("2026-02-30"));
    }

    void theClearestGradableRetakeStandsUnlessTheReaderChooses() {
        Case study{.images = {fundus("a", Eye::Right), fundus("b", Eye::Right), fundus("c", Eye::Right)}};
        const std::vector<Result> results{
            {.clarity = 1}, {.clarity = 2}, {.withheld = Withheld::TooDark, .clarity = 3}};
        QCOMPARE(standingPhotograph(study, results, Eye::Right), 1U);
        QVERIFY(!standingPhotograph(study, results, Eye::Left));
        study.images[0].chosen = true;
        QCOMPARE(standingPhotograph(study, results, Eye::Right), 0U);
    }

    void anUncertainEyeNeverHangsOnASide() {
        for (const Eye eye : {Eye::Unknown, Eye::Conflict, Eye::Both}) {
            QCOMPARE(placeOf(fundus("a", eye)), Place::FullWidth);
        }
        QCOMPARE(eyeAt(placeOf(fundus("a", Eye::Left))), Eye::Left);
    }

    void aScoreIsNeverWordedAsCertain() {
        QCOMPARE(ScoreWording::percent(0.9999), ">99%");
        QCOMPARE(ScoreWording::percent(0.0001), "<1%");
        QCOMPARE(ScoreWording::percent(0.824), "82%");
    }

    void aFileNameStaysTextInAnError() {
        QCOMPARE(Wording::describe(fail(Fault::FileUnwritable, "a%2b", "full").error()),
                 "a%2b cannot be written: full.");
    }
};

QTEST_MAIN(CaseTest)
#include "CaseTest.moc"
