#include "Cohort.h"
#include "imaging/PictureFile.h"
#include "learning/FundusTraining.h"
#include "learning/Recalibration.h"
#include "wording/Wording.h"

using namespace arcuate;
using namespace arcuate::testing;

namespace {

LabelledCase flatPair(double label, bool paired) {
    LabelledCase labelled;
    for (const Eye eye : {Eye::Right, paired ? Eye::Left : Eye::Unknown}) {
        labelled.study.images.push_back(
            {.kind = ImageKind::Fundus, .visit = {.age = paired ? std::optional(70) : std::nullopt}, .eye = eye});
        labelled.rows.push_back({.age = paired ? std::optional(70) : std::nullopt, .label = label});
        labelled.prepared.push_back(
            {.wideCrop = encodePicture(toQImage(cv::Mat(24, 24, CV_8UC3, cv::Scalar::all(99))), "jpeg")});
    }
    return labelled;
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

    const Folder folder_;
    std::vector<Manifest> manifests_;

    [[nodiscard]] TrainingOptions options(const QString& name, int epochs) const {
        return smallTraining(folder_.path(name), epochs);
    }

    [[nodiscard]] Metrics measured(const QString& model, const Manifest& manifest) const {
        return measure(
            must(Evaluation::run(manifest, must(Analyser::load({.modelPaths = {folder_.path(model)}})))).predictions());
    }

    QString complaint(const QByteArray& rows) {
        const auto manifest = Manifest::read(folder_.put("bad.csv", "image,patient,label,fold,eye\n" + rows), {});
        return manifest ? QString() : Wording::describe(manifest.error());
    }

private Q_SLOTS:
    void initTestCase() { manifests_ = {simulatedCohort(folder_, ".", 18)}; }

    void aBadManifestNamesItsRow() {
        QCOMPARE(complaint("0.jpg,a,1,0,Right\n"), QString());
        QVERIFY(complaint("0.jpg,a,1\n\nnone.jpg,b,1\n").startsWith("Row 4: the image none.jpg"));
        QVERIFY(complaint("0.jpg,a,2\n").startsWith("Row 2: “label” is “2”"));
        QVERIFY(complaint("0.jpg,a,NA\n").startsWith("Row 2: “label”"));
        QVERIFY(complaint("0.jpg,,1\n").startsWith("Row 2: “patient” is empty"));
        QVERIFY(complaint("0.jpg,a,1,0,both\n").startsWith("Row 2: “eye”"));
        QVERIFY(complaint("0.jpg,a,1,0\n1.jpg,a,1,1\n").startsWith("Row 3: this patient is in another fold"));
        QVERIFY(complaint("0.jpg,a,1,0\n./0.jpg,b,1,1\n").startsWith("Row 3: this image is in another fold"));
        for (const QByteArray fold : {"0", "1"}) {
            QCOMPARE(complaint("0.jpg,a,1\n1.jpg,a,1," + fold), QString());
        }
    }

    void aNoteThatDeniesMyopiaIsNotMyopia() {
        for (const auto& [note, myopic] : {std::pair<QByteArray, bool>("Pathological MYOPIA", true),
                                           {"no drusen; myopic", true},
                                           {"No myopia", false},
                                           {"non-myopic", false},
                                           {"cataract", false}}) {
            const QString path = folder_.put("notes.csv", "image,patient,label,note\n0.jpg,a,1," + note);
            QCOMPARE(must(Manifest::read(path, {})).rows.front().myopic, myopic);
        }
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
        std::array<std::vector<float>, 2> agesShown;
        for (std::size_t index = 0; index < batch.inputs.size(); ++index) {
            const engine::Target& target = batch.targets[index];
            labelsBySource[target.age ? 0 : 1].push_back(target.label);
            agesShown[target.age ? 0 : 1].push_back(batch.inputs[index].age ? 1 : 0);
            labelsByPairing[std::cmp_equal(batch.inputs[index].fellow, index) ? 0 : 1].push_back(target.label);
        }
        QCOMPARE_LT(std::abs(cv::mean(labelsBySource[0])[0] - cv::mean(labelsBySource[1])[0]), 0.06);
        QCOMPARE_LT(std::abs(cv::mean(labelsByPairing[0])[0] - cv::mean(labelsByPairing[1])[0]), 0.06);
        QCOMPARE_LT(std::abs(cv::mean(agesShown[0])[0] - cv::mean(agesShown[1])[0]), 0.06);
        QCOMPARE_LT(labelsByPairing[1].size(), labelsBySource[0].size());
    }

    void learnsSimulatedCupsOnUnseenPatients() {
        Observer observer;
        must(trainFundusModel(manifests_, options("learnt", 60), observer));
        QCOMPARE(observer.imageCounts, std::vector({24}));
        QCOMPARE_GT(must(measured("learnt", must(Manifest::read(manifests_[0].path, {0}))).auroc), 0.9);
    }

    void withNoBackboneItFineTunesThePresentModel() {
        Observer observer;
        const std::string parent = must(trainFundusModel(manifests_, options("parent", 60), observer)).version;
        const TrainingOptions further{
            .output = folder_.path("child"), .epochs = 1, .analysis = {.modelPaths = {folder_.path("parent")}}};
        const ModelFile child = must(trainFundusModel(manifests_, further, observer));
        QCOMPARE(child.provenance.value("training")["start"]["model"].toString(), QString::fromStdString(parent));
        QCOMPARE_NE(child.version, parent);
        QCOMPARE_GT(must(measured("child", manifests_[0]).auroc), 0.9);
    }

    void recalibratingMovesProbabilitiesButKeepsTheirRanking() {
        // A clinic that calls only some of the large cups glaucoma.
        Manifest strict = manifests_[0];
        for (ManifestRow& row : strict.rows) {
            row.label = row.fold == 0 ? row.label : 0;
        }
        Observer observer;
        const ModelFile shipped = must(Analyser::load({})).model();
        const ModelFile own = must(recalibrate({&strict, 1}, {}, observer));
        must(shipped.save(folder_.path("shipped")));
        must(own.save(folder_.path("own")));
        QCOMPARE(own.calibration.prevalence, 1.0 / 6);
        QCOMPARE(own.network.fingerprint(""), shipped.network.fingerprint(""));
        QCOMPARE_NE(own.version, shipped.version);
        QCOMPARE_LT(must(measured("own", strict).ece), must(measured("shipped", strict).ece) / 2);
        QCOMPARE_LT(std::abs(must(measured("own", strict).auroc) - must(measured("shipped", strict).auroc)), 0.02);
    }

    void calibrationRefusesLabelsThatCannotSupportIt() {
        Manifest backwards = manifests_[0];
        for (ManifestRow& row : backwards.rows) {
            row.label = 1 - row.label;
        }
        Observer observer;
        QCOMPARE(faultOf(recalibrate({&backwards, 1}, {}, observer)), Fault::LabelsRunBackwards);
        backwards.rows.resize(8);
        QCOMPARE(faultOf(recalibrate({&backwards, 1}, {}, observer)), Fault::TooFewToCalibrate);
    }

    void trainingNeverWritesAModelThatIsUpsideDown() {
        Manifest flipped = manifests_[0];
        for (ManifestRow& row : flipped.rows) {
            row.label = row.fold == 0 ? 1 - row.label : row.label;
        }
        Observer observer;
        QCOMPARE(faultOf(trainFundusModel({&flipped, 1}, options("flipped", 1), observer)), Fault::LabelsRunBackwards);
        QVERIFY(!QFileInfo::exists(folder_.path("flipped")));

        flipped.rows.resize(24);
        Observer idle;
        QCOMPARE(faultOf(trainFundusModel({&flipped, 1}, options("few", 1), idle)), Fault::TooFewExamples);
        QVERIFY(idle.steps.empty());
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
        QVERIFY(!QFileInfo::exists(broken.output + ".checkpoint"));
        QCOMPARE_NE(must(trainFundusModel(manifests_, reseeded, resumed)).version, unbroken);
    }
};

QTEST_MAIN(TrainingTest)
#include "TrainingTest.moc"
