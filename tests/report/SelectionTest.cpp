#include "report/Selection.h"

#include <QTest>

using namespace arcuate;

class SelectionTest : public QObject {
    Q_OBJECT

    using Indices = std::vector<std::size_t>;

private Q_SLOTS:
    void manyReportsOfOneEyeNeverCrowdOutOrCrossToTheOther() {
        Case study{.images = std::vector(5, Image{.kind = ImageKind::Report, .eye = Eye::Right})};
        study.images.push_back({.kind = ImageKind::Report, .eye = Eye::Left});
        const Selection selection(study, {});
        QCOMPARE(selection.documents[0], Indices({0, 1}));
        QCOMPARE(selection.documents[1], Indices({5}));
    }

    void aPhotographOfUnknownEyeNeverTakesAnEyesPlace() {
        Case study{.images = {{.kind = ImageKind::Fundus}}};
        QCOMPARE(Selection(study, {}).photographs.size(), 1U);
        study.images.push_back({.kind = ImageKind::Fundus, .eye = Eye::Left});
        const Selection selection(study, {});
        QVERIFY(!selection.photographs.at(0) && selection.photographs.at(1) == 1U);
        QCOMPARE(selection.documents[0], Indices({0}));
    }
};

QTEST_MAIN(SelectionTest)
#include "SelectionTest.moc"
