#include "Signed.h"
#include "archive/Nodes.h"
#include "archive/Outbox.h"
#include "archive/Upkeep.h"
#include "dicom/Writing.h"
#include "files/Files.h"
#include "intake/Inputs.h"
#include "support/Peers.h"
#include "workflow/Receiving.h"
#include "workflow/Sending.h"

#include <QDir>

using namespace arcuate;
using namespace arcuate::testing;

class HospitalTest : public QObject {
    Q_OBJECT

    const SharedAnalyser analyser_ = loadAnalyserInBackground({});

    [[nodiscard]] Workspace workspaceIn(const Folder& folder, const char* name = "archive") const {
        Workspace workspace(folder.path(name), analyser_);
        workspace.setReader(1);
        return workspace;
    }

    static QStringList pack(const Workspace& workspace, const CaseFile& file, const Folder& folder) {
        QStringList paths;
        for (const auto& [uid, bytes] :
             must(packSigned(workspace, file, file.signatures.back(), {.originals = true}))) {
            paths << folder.put("out/" + QString::fromStdString(uid), bytes);
        }
        return paths;
    }

    static dicom::Header headerOf(const QString& path) { return must(dicom::readHeader(must(readFile(path)))); }
    static std::vector<Dispatch> sendAll(const Workspace& workspace) {
        return must(sendQueued(workspace, [](const Dispatch&) { return true; }, {}));
    }
    static CaseSummary summaryOf(const Workspace& workspace) {
        return must(workspace.read(summariseCases, 0, std::nullopt)).at(0);
    }

public:
    static void initMain() { isolateNetwork(); }

private Q_SLOTS:
    void everyObjectIsValidAndSaysWhatWasSigned() {
        NEEDS("dciodvfy")
        const Folder folder;
        const Workspace workspace = workspaceIn(folder);
        const CaseId id = workspace.import({folder.putStudy(visitOf("1", "Prüffall^山田"))}).firstAdded;
        readAndSign(workspace, id);
        const CaseFile file = readAndSign(workspace, id);
        const QStringList paths = pack(workspace, file, folder);
        QCOMPARE(paths.size(), 6);
        for (const QString& path : paths) {
            QCOMPARE(validationErrors(path), QStringList());
            QCOMPARE(pydicom(path, "d.PatientName, d.StudyInstanceUID"),
                     "Prüffall^山田 " + QString::fromStdString(file.study.images[0].bundle));
        }
        QCOMPARE(headerOf(paths[0]).pdf, must(Originals(workspace.folder()).read(file.signatures[1].report)));
        QCOMPARE(pydicom(paths[0], "len(d.SourceInstanceSequence), d.VerificationFlag"), "3 VERIFIED");
        QCOMPARE(pydicom(paths[1], "d.ContentTemplateSequence[0].TemplateIdentifier, d.VerificationFlag, "
                                   "len(d.PredecessorDocumentsSequence)"),
                 "1500 VERIFIED 1");
        const QString codes = pydicom(
            paths[1], "*(e.value for e in d.iterall() if e.keyword in ('CodeValue', 'NumericValue', 'TextValue'))");
        for (const char* expected :
             {"Reader OD 112040 363698007 81745001 272741003 24028007 131257", "24.5", "121073 23986001",
              "7771000 121073 no-glaucoma", "Model OS", "111003 v-vit-", "See 山田."}) {
            QVERIFY2(codes.contains(expected), qPrintable(expected + (" is not in " + codes)));
        }
        QCOMPARE(pydicom(paths[2], "d.ImageLaterality, d.pixel_array.shape[2]"), "R 3");
        const QByteArray first = must(readFile(paths[1]));
        QTest::qWait(1100);
        QCOMPARE(must(readFile(pack(workspace, file, folder)[1])), first);
    }

    void aCorrectedPatientNeverJoinsTheHeadersStudy() {
        NEEDS("dciodvfy")
        const Folder folder;
        const Workspace workspace = workspaceIn(folder);
        const CaseId id = workspace.import({folder.putStudy(visitOf("1"))}).firstAdded;
        correct(workspace, id, [](Image& image) { image.visit = visitOf("2"); });
        const CaseFile file = readAndSign(workspace, id);
        const QStringList paths = pack(workspace, file, folder);
        QCOMPARE(paths.size(), 6);
        for (const QString& path : paths) {
            QCOMPARE(validationErrors(path), QStringList());
            QCOMPARE(pydicom(path, "d.PatientID, d.PatientName"), "2 Test^Person 2");
            QVERIFY(!must(readFile(path)).contains(file.study.images[0].bundle.c_str()));
        }
    }

    void aCaptureWithACorrectedEyeIsNoSecondPhotograph() {
        const Folder folder;
        const Workspace here = workspaceIn(folder);
        const CaseId id = here.import({folder.putStudy(visitOf("1"))}).firstAdded;
        correct(here, id, [](Image& image) { image.eye = fellowOf(image.eye); });
        const Workspace there = workspaceIn(folder, "other");
        const ImportTally tally = there.import(pack(here, readAndSign(here, id), folder));
        QVERIFY(tally.added == 5 &&
                std::ranges::all_of(must(there.read(readCase, tally.firstAdded)).images, &Image::ownExport));
    }

    void ownExportsComeBackAsDuplicatesAndAreNeverScoredElsewhere() {
        const Folder folder;
        const Workspace here = workspaceIn(folder);
        const QStringList paths =
            pack(here, readAndSign(here, here.import({folder.putStudy(visitOf("1"))}).firstAdded), folder);
        QCOMPARE(here.import(paths).duplicates, 5);
        QCOMPARE(summaryOf(here).state, CaseState::Signed);
        QCOMPARE(findFiles({folder.path("archive/originals")}).size(), 4);

        const Workspace there = workspaceIn(folder, "other");
        const CaseFile file = must(there.read(readCaseFile, there.import(paths).firstAdded));
        const std::vector<Result> results = must(there.results(file));
        QCOMPARE(std::ranges::count(results, Withheld::OwnExport, &Result::withheld), 2);
        QCOMPARE(std::ranges::count(results, Status::Scored, &Result::status), 2);

        QCOMPARE(here.import(pack(there, readAndSign(there, file.id), folder)).added, 2);
        QCOMPARE(summaryOf(here).state, CaseState::Signed);
    }

    void oneUidIsADuplicateOnlyWithTheSamePatientAndPixels() {
        const Folder folder;
        const Workspace workspace = workspaceIn(folder);
        const auto put = [&](const char* name, const char* patient, std::uint64_t seed) {
            return folder.put(
                name,
                dicom::writePicture(
                    {.visit = visitOf(patient), .bundle = "1.2", .uid = "1.2.3", .title = name, .simulated = true},
                    photograph(Eye::Left, 0.3, seed)));
        };
        QCOMPARE(workspace.import({put("a", "1", 1), put("b", "1", 1)}).added, 1);
        QCOMPARE(workspace.import({put("c", "1", 1)}).duplicates, 1);
        QCOMPARE(workspace.import({put("d", "1", 2), put("e", "2", 1)}).added, 2);
        QCOMPARE(findFiles({folder.path("archive/originals")}).size(), 3);
        QVERIFY(must(verifyArchive(workspace.folder())).problems.empty());
    }

    void aZipFileGivesWhatItsFolderDoes() {
        const Folder folder;
        const Workspace workspace = workspaceIn(folder);
        const QString study = folder.putStudy(visitOf("1"));
        folder.putPicture("study-1/plain/x_OD.jpg", photograph(Eye::Right));
        folder.putPicture("study-1/plain/x_OS.jpg", photograph(Eye::Left));
        const QString zip = folder.path("Study.ZIP");
        run("cmake", {"-E", "chdir", study, findProgram("cmake"), "-E", "tar", "cf", zip, "--format=zip", "."});
        QCOMPARE(workspace.import({zip}).added, 5);
        QCOMPARE(must(workspace.read(summariseCases, 0, std::nullopt)).size(), 2U);
        QCOMPARE(workspace.import({study}).duplicates, 5);

        QByteArray bytes = must(readFile(zip));
        QCOMPARE(workspace.import({folder.put("cut.zip", bytes.first(bytes.size() / 2))}).problems.at(0).error.fault,
                 Fault::DamagedZip);
        bytes[bytes.size() / 2] = static_cast<char>(~bytes[bytes.size() / 2]);
        const ImportTally flipped = workspace.import({folder.put("flipped.zip", bytes)});
        QCOMPARE(std::tuple(flipped.added, flipped.duplicates, flipped.problems.at(0).error.fault),
                 std::tuple(0, 4, Fault::DamagedZip));
    }

    void theQueueHoldsBackAReportOfAPatientWhoWasCorrected() {
        NEEDS("Orthanc")
        const Folder folder;
        const Orthanc orthanc;
        const Workspace workspace = workspaceIn(folder);
        must(workspace.write(saveNode, orthanc.node()));
        const CaseId id = workspace.import({folder.putStudy(visitOf("1"))}).firstAdded;
        QCOMPARE(faultOf(workspace.write(enqueueCase, id, 1, false)), Fault::NotSigned);
        readAndSign(workspace, id, {1});
        QCOMPARE(summaryOf(workspace).delivery, Delivery::Queued);
        correct(workspace, id, [](Image& image) { image.visit = visitOf("2"); });
        QCOMPARE(sendAll(workspace).at(0).state, Delivery::Refused);
        QVERIFY(orthanc.arrivals().isEmpty());

        must(workspace.write(withdraw, must(workspace.read(readOutbox, 0)).at(0)));
        readAndSign(workspace, id, {1});
        QCOMPARE(sendAll(workspace).size(), 1U);
        QCOMPARE(summaryOf(workspace).delivery, Delivery::Sent);
        must(workspace.write(enqueueCase, id, 1, false));
        QVERIFY(sendAll(workspace).empty());
        QCOMPARE(orthanc.arrivals().size(), 3);
        readAndSign(workspace, id);
        QCOMPARE(summaryOf(workspace).delivery, std::nullopt);

        const CaseFile file = must(workspace.read(readCaseFile, id));
        QCOMPARE(file.signatures.at(1).sentTo, std::vector<std::string>{"Orthanc"});
        const QByteArray sent = must(packSigned(workspace, file, file.signatures[1], {})).front().bytes;
        correct(workspace, id, [](Image& image) { image.visit = visitOf("3"); });
        QVERIFY(must(importBytes(workspace.folder(), 1, sent, "back")).duplicate);
    }

    void retriesWaitLongerAndLonger() {
        const Moment at = now();
        const auto wait = [&](int attempts) {
            return *std::ranges::find_if(std::views::iota(0, 1000), [&](int seconds) {
                return Dispatch{.state = Delivery::Retrying, .attempts = attempts, .at = at}.isDue(
                    at + std::chrono::seconds(seconds));
            });
        };
        QCOMPARE((QList{wait(1), wait(2), wait(5), wait(500)}), (QList{5, 10, 80, 300}));
        QVERIFY(!Dispatch{.state = Delivery::Refused}.isDue(at));
    }

    void aServersDecompressedCopiesAreDuplicates() {
        NEEDS("Orthanc")
        REAL_DATA(study, "studies/clinic/T002")
        const Folder folder;
        const Station station{.port = freePort()};
        const Orthanc orthanc(station.port);
        orthanc.store(study);
        const Workspace workspace = workspaceIn(folder);
        QCOMPARE(workspace.import({study}).added, 4);
        dicom::Call call{.node = orthanc.node(), .station = station};
        for (const bool moves : {false, true}) {
            call.node.moves = moves;
            const ImportTally tally =
                retrieve(workspace, call, must(dicom::find(call, {})).studies, [](const ImportTally&) { return true; });
            QCOMPARE(std::tuple(tally.added, tally.duplicates, tally.failure.has_value()), std::tuple(0, 4, false));
        }
    }
};

QTEST_MAIN(HospitalTest)
#include "HospitalTest.moc"
