#include "workflow/Workspace.h"
#include "archive/Database.h"
#include "files/Files.h"
#include "support/Fixtures.h"
#include "workflow/JobQueue.h"

#include <QSemaphore>

using namespace arcuate;
using namespace arcuate::testing;

class WorkspaceTest : public QObject {
    Q_OBJECT

    const SharedAnalyser analyser_ = loadAnalyserInBackground({});

    static ImportTally bringIn(const Workspace& workspace, const QString& path) {
        return workspace.import({path}, [](const ImportTally&) { return true; });
    }

private Q_SLOTS:
    void anImportAccountsForEveryFile() {
        const Folder folder;
        const Workspace workspace(folder.path("archive"), analyser_);
        const QString study = folder.putStudy(visitOf("1"));
        const QByteArray original = must(readFile(study + "/1"));
        folder.put("study-1/copy", original);
        folder.put("study-1/cut", original.first(5000));
        folder.put("study-1/notes.txt", "notes");

        const ImportTally tally = bringIn(workspace, study);
        QCOMPARE(std::tuple(tally.total, tally.added, tally.duplicates), std::tuple(6, 3, 1));
        QCOMPARE(tally.problems.size(), 2U);
        QCOMPARE(tally.problems[0].error.fault, Fault::DamagedDicom);
        QCOMPARE(bringIn(workspace, study).duplicates, 4);

        QVERIFY(QDir(study).removeRecursively());
        const std::vector<Case> cases = must(workspace.cases());
        QCOMPARE(cases.size(), 1U);
        QCOMPARE(must(workspace.document(cases[0].images[0])).bytes(), original);
    }

    void aReusedFileNameNeverJoinsAnEarlierPatient() {
        const Folder folder;
        const Workspace workspace(folder.path("archive"), analyser_);
        bringIn(workspace, folder.putPicture("card/left.jpg", photograph(Eye::Left, 0.3, 1)));
        bringIn(workspace, folder.putPicture("card/right.jpg", photograph(Eye::Right, 0.3, 1)));
        QCOMPARE(must(workspace.cases()).size(), 1U);

        folder.putPicture("card/left.jpg", photograph(Eye::Left, 0.3, 2));
        folder.putPicture("card/right.jpg", photograph(Eye::Right, 0.3, 2));
        bringIn(workspace, folder.path("card"));
        const std::vector<Case> cases = must(workspace.cases());
        QCOMPARE(cases.size(), 2U);
        QCOMPARE(cases[1].images.size(), 2U);
    }

    void aLateFellowJoinsThePatientThatItsPairWasGiven() {
        const Folder folder;
        const Workspace workspace(folder.path("archive"), analyser_);
        bringIn(workspace, folder.putPicture("in/a_OD.jpg", photograph(Eye::Right)));
        const Image first = must(workspace.cases()).front().images.front();
        Image named = first;
        named.visit = visitOf("1");
        must(workspace.correct(std::array{Correction{.before = first, .after = named}}));
        folder.putPicture("in/a_OS.png", photograph(Eye::Left));
        const ImportTally tally = bringIn(workspace, folder.path("in"));
        QCOMPARE(must(workspace.cases()).front().images.at(1).hash, tally.firstAdded);
    }

    void aPictureRenamedToTheOtherEyeIsReported() {
        const Folder folder;
        const Workspace workspace(folder.path("archive"), analyser_);
        bringIn(workspace, folder.putPicture("a_OD.jpg", photograph(Eye::Left)));
        const ImportTally tally = bringIn(workspace, folder.putPicture("a_OS.jpg", photograph(Eye::Left)));
        QCOMPARE(tally.problems.at(0).error.fault, Fault::DuplicateOfOtherEye);
    }

    void resultsAreKeptUntilTheirInputsChange() {
        const Folder folder;
        const Workspace workspace(folder.path("archive"), analyser_);
        bringIn(workspace, folder.putStudy(visitOf("1")));
        const auto storedResults = [&] {
            Database database(folder.path("archive/archive.sqlite"));
            QSqlQuery count = database.run("SELECT count(*) FROM results");
            return nextRow(count) ? count.value(0).toInt() : -1;
        };
        Case study = must(workspace.cases()).front();
        const std::vector<Result> first = must(workspace.results(study));
        QVERIFY(must(workspace.results(study)) == first);
        QCOMPARE(storedResults(), 3);

        study.images[0].eye = Eye::Unknown;
        QVERIFY(must(workspace.results(study))[1].fellow.empty());
        QCOMPARE(storedResults(), 6);
    }

    void aDroppedJobIsNeverHeardFrom() {
        QList<int> heard;
        QSemaphore started;
        QSemaphore dropped;
        const auto hear = [&](int answer) { heard << answer; };
        JobQueue queue;
        queue.start(
            [&] {
                started.release();
                dropped.acquire();
                return 1;
            },
            hear);
        started.acquire();
        queue.dropAll();
        dropped.release();
        queue.start([] { return 2; }, hear);
        QTRY_COMPARE(heard, QList{2});
    }
};

QTEST_MAIN(WorkspaceTest)
#include "WorkspaceTest.moc"
