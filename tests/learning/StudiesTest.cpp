#include "learning/Studies.h"
#include "Cohort.h"
#include "learning/PaperStudy.h"

#include <QJsonArray>

using namespace arcuate;
using namespace arcuate::testing;

class StudiesTest : public QObject {
    Q_OBJECT

    const Folder folder_;
    const QDir output_{folder_.path()};
    std::vector<Manifest> manifests_;

    [[nodiscard]] Corpus corpus(Observer& observer, int epochs, std::span<const Manifest> manifests) const {
        TrainingOptions options = smallTraining({}, epochs);
        options.resume = true;
        return must(Corpus::load(manifests, options, observer));
    }

    [[nodiscard]] QJsonArray sourcesOf(const QString& model) const {
        return must(ModelFile::load(folder_.path(model))).provenance.value("training")["sources"].toArray();
    }

private Q_SLOTS:
    void initTestCase() { manifests_ = {simulatedCohort(folder_, "one", 18), simulatedCohort(folder_, "two", 20)}; }

    void everyRowIsAnsweredOnceByAModelThatDidNotSeeIt() {
        Observer observer;
        const Corpus all = corpus(observer, 20, manifests_);
        const std::vector<Finding> findings = must(studyFolds(all, output_));
        QCOMPARE(observer.imageCounts, std::vector({50, 50, 52}));
        QCOMPARE(sourcesOf("fold-1.safetensors").at(0)["folds"], QJsonArray({0, 2}));
        std::set<int> rows;
        for (const Answer& answer : findings[0].evaluation.answers()) {
            QVERIFY(rows.insert(answer.row.number).second);
            QCOMPARE(answer.result.prevalence, 0.5);
        }
        QCOMPARE(rows.size(), 36U);
        QVERIFY(must(findings[0].bare).answers()[0].result.fellow.empty());

        const ModelFile mean = must(ModelFile::load(folder_.path("model.safetensors")));
        QCOMPARE_GT(must(measure(must(all.evaluate(mean, 0, std::nullopt)).predictions()).auroc), 0.9);
        must(studyFolds(all, output_));
        QCOMPARE(observer.imageCounts.size(), 3U);
    }

    void aSourceLeftOutIsNeitherTrainedNorCalibratedOn() {
        Observer observer;
        const std::vector<Finding> findings = must(studySources(corpus(observer, 1, manifests_), output_));
        QCOMPARE(observer.imageCounts, std::vector({26, 24}));
        QCOMPARE(findings[0].evaluation.answers().size(), 36U);
        const ModelFile model = must(ModelFile::load(folder_.path("without-source-1.safetensors")));
        QCOMPARE(model.provenance["results"].toObject().keys(), QStringList{"two/manifest.csv"});
    }

    void aSourceForTrainingOnlyIsNeverMeasured() {
        std::vector<Manifest> manifests = manifests_;
        manifests[1].trainOnly = true;
        Observer observer;
        const Corpus all = corpus(observer, 1, manifests);
        QCOMPARE(faultOf(studySources(all, output_)), Fault::TooFewSources);
        QCOMPARE(must(all.train(folder_.path("only"), {})).provenance["results"].toObject().keys(),
                 QStringList{"one/manifest.csv"});
        QCOMPARE(observer.imageCounts, std::vector({64}));
    }

    void thePapersVariantsDifferAsItsTableSays() {
        Observer observer;
        const PaperStudy study = must(PaperStudy::run(corpus(observer, 15, manifests_), output_));
        QCOMPARE(observer.imageCounts, std::vector(12, 24));
        for (const PaperStudy::Ablation& row : study.table) {
            const Answer& answer = row.evaluation.answers().front();
            QCOMPARE(answer.row.fold, 0);
            QCOMPARE(answer.result.votes.size(), row.voting ? 8U : 1U);
            QCOMPARE(answer.result.fellow.empty(), row.binocular != "fellow");
        }
        const auto plain = must(ModelFile::load(folder_.path("b-off.safetensors"))).network.architecture().additions;
        QVERIFY(!plain.fellowEye && !plain.metadata);
        QCOMPARE(study.ofFellow.size(), 2U);
        QCOMPARE(study.ofAge.size(), 7U);
        QCOMPARE_NE(study.ofAge.front().value, study.ofAge.back().value);
        QCOMPARE_NE(study.ofSex.front().value, study.ofSex.back().value);
    }
};

QTEST_MAIN(StudiesTest)
#include "StudiesTest.moc"
