#include "learning/Training.h"
#include "learning/Evaluation.h"
#include "learning/TrainingSet.h"
#include "support/Fixtures.h"
#include "wording/Wording.h"

using namespace arcuate;
using namespace arcuate::testing;

namespace {

class Observer final : public TrainingObserver {
public:
    void preparing(const Manifest& /*manifest*/) override {}
    void validated(int epoch, const QJsonObject& /*summaries*/) override { lastEpoch = epoch; }

    void stepped(int done, int /*total*/, const engine::Losses& /*losses*/) override {
        steps.push_back(done);
        if (done == stopAt) {
            throw std::runtime_error("interrupted");
        }
    }

    int stopAt = 0;
    int lastEpoch = 0;
    std::vector<int> steps;
};

LabelledCase flatPair(double label, bool paired) {
    LabelledCase labelled;
    for (const Eye eye : {Eye::Right, paired ? Eye::Left : Eye::Unknown}) {
        labelled.study.images.push_back({.kind = ImageKind::Fundus, .visit = {.age = 70}, .eye = eye});
        labelled.rows.push_back({.age = paired ? std::optional(70) : std::nullopt, .label = label});
        labelled.prepared.push_back({.crop = cv::Mat(24, 24, CV_8UC3, cv::Scalar::all(99))});
    }
    return labelled;
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

    const Folder folder_;
    std::vector<Manifest> manifests_;

    [[nodiscard]] TrainingOptions options(const QString& name, int epochs) const {
        return {.output = folder_.path(name),
                .backbone = ARCUATE_SOURCE "/tests/engine/data/backbone.safetensors",
                .inputSide = 32,
                .epochs = epochs,
                .batchSize = 8,
                .learningRate = 1e-3,
                .stepsPerCheckpoint = 3};
    }

    QString complaint(const QByteArray& rows) {
        const auto manifest = Manifest::read(folder_.put("bad.csv", "image,patient,label,fold,eye\n" + rows), {});
        return manifest ? QString() : Wording::describe(manifest.error());
    }

private Q_SLOTS:
    void initTestCase() {
        QString text = "image,patient,eye,age,sex,label,fold\n";
        for (int index = 0; index < 36; ++index) {
            const int patient = index / 2;
            const Eye eye = index % 2 == 0 ? Eye::Right : Eye::Left;
            folder_.putPicture(QString("%1.jpg").arg(index), photograph(eye, patient % 2 == 0 ? 0.2 : 0.9, index + 1));
            text += QString("%1.jpg,p%2,%3,60,F,%4,%5\n")
                        .arg(index)
                        .arg(patient)
                        .arg(eye == Eye::Right ? "OD" : "OS")
                        .arg(patient % 2)
                        .arg(patient % 3);
        }
        manifests_.push_back(must(Manifest::read(folder_.put("manifest.csv", text.toUtf8()), {})));
    }

    void aBadManifestNamesItsRow() {
        QCOMPARE(complaint("0.jpg,a,1,0,Right\n"), QString());
        QVERIFY(complaint("0.jpg,a,1\n\nnone.jpg,b,1\n").startsWith("Row 4: the image none.jpg"));
        QVERIFY(complaint("0.jpg,a,2\n").startsWith("Row 2: “label” is “2”"));
        QVERIFY(complaint("0.jpg,a,NA\n").startsWith("Row 2: “label”"));
        QVERIFY(complaint("0.jpg,,1\n").startsWith("Row 2: “patient” is empty"));
        QVERIFY(complaint("0.jpg,a,1,0,both\n").startsWith("Row 2: “eye”"));
        QVERIFY(complaint("0.jpg,a,1,0\n1.jpg,a,1,1\n").startsWith("Row 3: this patient is in another fold"));
    }

    void neitherSourceNorAMissingFellowGivesTheLabelAway() {
        TrainingSet examples;
        for (int source = 0; source < 2; ++source) {
            for (int index = 0; index < 20; ++index) {
                examples.add(source, flatPair(index < (source == 0 ? 2 : 15) ? 1 : 0, source == 0));
            }
        }
        examples.balance();
        const Batch batch = examples.draw(3000, 16, 1);
        std::array<std::vector<float>, 2> labelsBySource;
        std::array<std::vector<float>, 2> labelsByPairing;
        for (std::size_t index = 0; index < batch.inputs.size(); ++index) {
            const engine::Target& target = batch.targets[index];
            labelsBySource[target.age ? 0 : 1].push_back(target.label);
            labelsByPairing[std::cmp_equal(batch.inputs[index].fellow, index) ? 0 : 1].push_back(target.label);
        }
        QCOMPARE_LT(std::abs(cv::mean(labelsBySource[0])[0] - cv::mean(labelsBySource[1])[0]), 0.06);
        QCOMPARE_LT(std::abs(cv::mean(labelsByPairing[0])[0] - cv::mean(labelsByPairing[1])[0]), 0.06);
        QCOMPARE_LT(labelsByPairing[1].size(), labelsBySource[0].size());
    }

    void learnsSimulatedCupsOnUnseenPatients() {
        Observer observer;
        must(trainFundusModel(manifests_, options("learnt", 60), observer));
        QCOMPARE(observer.lastEpoch, 60);
        const Analyser analyser = must(Analyser::load({.modelPath = folder_.path("learnt")}));
        const QJsonObject summary =
            must(Evaluation::run(must(Manifest::read(manifests_[0].path, {0})), analyser)).summary();
        QCOMPARE(summary["n"].toInt(), 12);
        QCOMPARE_GT(summary["auroc"].toDouble(), 0.9);
    }

    void aResumedRunEndsAsAnUnbrokenOne() {
        Observer observer;
        const std::string unbroken = must(trainFundusModel(manifests_, options("unbroken", 4), observer)).version;
        TrainingOptions broken = options("broken", 4);
        observer.stopAt = 8;
        QVERIFY(!trainFundusModel(manifests_, broken, observer));
        QCOMPARE(faultOf(trainFundusModel(manifests_, broken, observer)), Fault::CheckpointInTheWay);

        broken.resume = true;
        TrainingOptions reseeded = broken;
        reseeded.seed = 2;
        Observer resumed;
        QCOMPARE(faultOf(trainFundusModel(manifests_, reseeded, resumed)), Fault::CheckpointMismatch);
        QCOMPARE(must(trainFundusModel(manifests_, broken, resumed)).version, unbroken);
        QCOMPARE(resumed.steps.front(), 7);
        QVERIFY(!QFileInfo::exists(broken.checkpointPath()));
        QCOMPARE_NE(must(trainFundusModel(manifests_, reseeded, resumed)).version, unbroken);
    }
};

QTEST_MAIN(TrainingTest)
#include "TrainingTest.moc"
