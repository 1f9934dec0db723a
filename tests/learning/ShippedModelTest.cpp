#include "../analysis/Shipped.h"
#include "files/Files.h"
#include "learning/Evidence.h"
#include "simulation/Cohort.h"
#include "support/Fixtures.h"

#include <QJsonArray>

#include <ranges>

using namespace arcuate;
using namespace arcuate::testing;

/// This guards the path from file to score, and measures nothing: the shipped models have seen these photographs.
class ShippedModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theModelCardIsOfTheseModels() {
        QVERIFY(must(readFile(ARCUATE_SOURCE "/docs/model-card.md")).contains(shipped().modelVersion()));
    }

    void theReportsCardIsOfTheseModels() {
        const QByteArray card = must(readFile(ARCUATE_SOURCE "/docs/model-card-reports.md"));
        QVERIFY(card.contains(must(ModelFile::shipped("oga")).version) &&
                card.contains(must(ModelFile::shipped("foi")).version));
    }

    void theStartersReadUnseenSimulatedReportsOfEachEye() {
        const Folder folder;
        must(writeSimulatedCohort(folder.path(), 160, 77));
        for (const QString name : {"oga", "foi"}) {
            for (const Eye eye : {Eye::Right, Eye::Left}) {
                Manifest manifest = must(Manifest::read(folder.path("manifest.csv"), {}));
                std::erase_if(manifest.rows, [&](const ManifestRow& row) { return row.eye != eye; });
                const Evaluation evaluation =
                    must(Evaluation::run(manifest, must(Analyser::load({.modelPaths = {name}}))));
                QCOMPARE(evaluation.scored().size(), 80U);
                QCOMPARE_GE(must(measure(evaluation.scored()).auroc), 0.95);
            }
        }
    }

    void theStartersAcceptEveryRealReportAndSeeItsEye() {
        REAL_DATA(path, "oct-reports/manifest.csv")
        for (const QString name : {"oga", "foi"}) {
            const Evaluation evaluation =
                must(Evaluation::run(must(Manifest::read(path, {})), must(Analyser::load({.modelPaths = {name}}))));
            QCOMPARE(evidenceOf(evaluation).value("eye")["agrees"].toInt(), 20);
        }
    }

    void stillReadsItsOwnSources_data() {
        QTest::addColumn<QString>("source");
        QTest::newRow("odir") << "odir";
        QTest::newRow("hygd") << "hygd";
    }

    void stillReadsItsOwnSources() {
        QFETCH(const QString, source);
        REAL_DATA(path, "fundus/" + source + "/manifest.csv")
        const QJsonObject evidence = evidenceOf(must(Evaluation::run(must(Manifest::read(path, {0})), shipped())));
        QCOMPARE_GE(evidence["auroc"].toDouble(), 0.9);
        QCOMPARE_LT(evidence["ungradable"].toDouble() / evidence["n"].toDouble(), 0.13);
    }

    void outlinesAndScoresAsPlainLibtorchDoes() {
        REAL_DATA(path, "fundus/drishti/manifest.csv")
        const Manifest manifest = must(Manifest::read(path, {0}));
        const Evaluation evaluation = must(Evaluation::run(manifest, shipped()));
        QCOMPARE_GE(evidenceOf(evaluation).value("disc_dice").toDouble(), 0.95);
        QCOMPARE_GE(evidenceOf(evaluation).value("cup_dice").toDouble(), 0.88);
        const Evaluation reference =
            must(Evaluation::run(manifest, must(Analyser::load({.kernels = engine::Kernels::Reference}))));
        for (const auto& [fast, exact] : std::views::zip(evaluation.answers(), reference.answers())) {
            QCOMPARE_LE(std::abs(fast.prediction().probability - exact.prediction().probability), 0.02);
        }
    }
};

QTEST_MAIN(ShippedModelTest)
#include "ShippedModelTest.moc"
