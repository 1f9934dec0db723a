#include "learning/Evaluation.h"
#include "support/Fixtures.h"

#include <QJsonArray>

#include <ranges>

using namespace arcuate;
using namespace arcuate::testing;

class ShippedModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void neverSawTheTestFold() {
        const QJsonValue training = must(FundusModel::load(shippedModelPath())).provenance.value("training");
        const QJsonArray sources = training["sources"].toArray();
        QVERIFY(!sources.isEmpty());
        for (const auto& source : sources) {
            QCOMPARE(source.toObject().value("folds").toArray(), QJsonArray({1, 2, 3, 4}));
        }
    }

    void holdsOnTheTestFold_data() {
        QTest::addColumn<QString>("source");
        QTest::newRow("odir") << "odir";
        QTest::newRow("hygd") << "hygd";
    }

    void holdsOnTheTestFold() {
        QFETCH(const QString, source);
        REAL_DATA(path, "fundus/" + source + "/manifest.csv")
        const Manifest manifest = must(Manifest::read(path, {0}));
        const Analyser tuned = must(Analyser::load({}));
        const Analyser plain = must(Analyser::load({.kernels = engine::Kernels::Reference}));
        const Evaluation evaluation = must(Evaluation::run(manifest, tuned));
        QCOMPARE_GE(evaluation.summary().value("auroc").toDouble(), 0.85);

        const Evaluation reference = must(Evaluation::run(manifest, plain));
        for (const auto& [fast, exact] : std::views::zip(evaluation.answers(), reference.answers())) {
            QCOMPARE_LE(std::abs(fast.probability.value_or(-1) - exact.probability.value_or(-1)), 0.02);
        }
    }
};

QTEST_MAIN(ShippedModelTest)
#include "ShippedModelTest.moc"
