#include "presenters/Session.h"
#include "Settled.h"
#include "presenters/DetailsForm.h"
#include "support/Fixtures.h"

#include <QSignalSpy>

using namespace arcuate;
using namespace arcuate::testing;

namespace {

constexpr int patience = 60'000;

void settle(Session& session) {
    QVERIFY(QTest::qWaitFor([&] { return isSettled(session); }, patience));
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

    const SharedAnalyser analyser_ = loadAnalyserInBackground({});

private Q_SLOTS:
    void switchingClearsEverythingAndDropsLateResults() {
        const Folder folder;
        Session session({folder.path("archive"), analyser_});
        session.open({folder.putStudy(visitOf("1"), 1), folder.putStudy(visitOf("2"), 2)});
        settle(session);
        const CasePresenter& current = session.current();
        bool foreign = false;
        connect(&current, &CasePresenter::changed, this, [&] {
            const Result* result = current.resultAt(Place::RightPhotograph);
            foreign = foreign || (result != nullptr && result->image != current.imageAt(Place::RightPhotograph)->hash);
        });
        for (const int step : {1, -1, 1, -1, 1}) {
            session.step(step);
            QVERIFY(current.visibleResults().empty() && current.at(Place::RightPhotograph).picture.isNull());
            QTest::qWait(15);
        }
        settle(session);
        QCOMPARE(current.study().visit().patient.id, "2");
        QVERIFY(!foreign);
        QVERIFY(!session.canStep(1));
    }

    void oneGateHidesModelOutputOnScreenAndPage() {
        const Folder folder;
        Session session({folder.path("archive"), analyser_});
        session.open({folder.putStudy(visitOf("1"))});
        settle(session);
        QVERIFY(session.current().resultAt(Place::LeftPhotograph) != nullptr);
        session.current().setDisplay({.modelOutput = false});
        QVERIFY(session.current().resultAt(Place::LeftPhotograph) == nullptr);
        session.exportReport(session.prepareExport(), folder.path("blind.pdf"));
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(folder.path("blind.pdf")), patience);
        QVERIFY(pdfText(folder.path("blind.pdf")).contains("Model output is not included"));
        QVERIFY(!pdfText(folder.path("blind.pdf")).contains('%'));
    }

    void theReadersChoiceOfRetakeIsKept() {
        const Folder folder;
        const QString retake = folder.putDicom("retake", visitOf("1"), Eye::Right, photograph(Eye::Right, 0.8, 9));
        std::string chosen;
        {
            Session session({folder.path("archive"), analyser_});
            session.open({retake, folder.putStudy(visitOf("1"))});
            settle(session);
            CasePresenter& current = session.current();
            current.hang(current.at(Place::RightPhotograph).index == 0U ? 2 : 0);
            QVERIFY(current.showsRetake(Place::RightPhotograph));
            chosen = current.imageAt(Place::RightPhotograph)->hash;
            // The window closes at once, and the choice must still be written.
            session.choosePhotograph(Place::RightPhotograph);
        }
        Session session({folder.path("archive"), analyser_});
        session.open({retake});
        settle(session);
        QCOMPARE(session.current().imageAt(Place::RightPhotograph)->hash, chosen);
        QCOMPARE(session.current().resultAt(Place::LeftPhotograph)->fellow, chosen);
    }

    void theDemoAndRealCasesNeverMix() {
        const Folder folder;
        Session session({folder.path("archive"), analyser_});
        session.openDemo();
        settle(session);
        QCOMPARE(session.worklist().rowCount(), 3);
        QVERIFY(session.current().study().simulated());
        QCOMPARE(session.current().resultAt(Place::RightPhotograph)->votes.size(), 8U);
        session.open({folder.putPicture("a_OD.jpg", photograph(Eye::Right))});
        settle(session);
        QVERIFY(!session.inDemo());
        QCOMPARE(session.worklist().rowCount(), 1);
    }

    void aMissingModelStillShowsTheImages() {
        const Folder folder;
        Session session({folder.path("archive"), loadAnalyserInBackground({.modelPaths = {folder.path("none")}})});
        session.open({folder.putStudy(visitOf("../a b"))});
        settle(session);
        QCOMPARE(must(session.current().analysisError()).fault, Fault::BadModel);
        QCOMPARE(session.prepareExport().suggestedFileName(), "report-a-b-2026-03-01.pdf");
        QSignalSpy failures(&session, &Session::failed);
        session.exportReport(session.prepareExport(), folder.path("no/such/folder.pdf"));
        QVERIFY(failures.wait(patience));
    }

    void linkedPhotographsMirrorEachOther() {
        CasePresenter presenter;
        presenter.moveView(Place::RightPhotograph, {.zoom = 3, .centre = {0.75, 0.25}});
        QVERIFY(presenter.at(Place::LeftPhotograph).view == Viewport({.zoom = 3, .centre = {0.25, 0.25}}));
        QVERIFY(presenter.at(Place::LeftReport).view == Viewport());
        presenter.setDisplay({.linked = false});
        presenter.moveView(Place::RightPhotograph, {.zoom = 5});
        QCOMPARE(presenter.at(Place::LeftPhotograph).view.zoom, 3);
    }

    void searchIgnoresCaseAndAccents() {
        WorklistModel model;
        model.setCases(
            {{.images = {{.visit = visitOf("1", "Müller^Ada")}}}, {.images = {{.visit = visitOf("1", "Kim")}}}});
        model.setSearch("ada MULLER");
        QCOMPARE(model.rowCount(), 1);
        QVERIFY(model.hasNamesake(model.caseAt(0).visit().patient));
    }

    void theFormChangesOnlyWhatWasEdited() {
        const Image image{.visit = visitOf("1", "Family^Given^^Dr=山田^太郎"), .eye = Eye::Left};
        DetailsForm form({.images = {image, image}});
        QVERIFY(form.corrections().value().empty());
        for (const char* wrong : {"03/04/1960", "2030-01-01", "1960-02-30"}) {
            form.birthDate = wrong;
            QVERIFY(!form.corrections());
        }
        form.birthDate = "1950/3/2";
        form.images[1].included = false;
        const std::vector<Correction> corrections = form.corrections().value();
        QCOMPARE(corrections.size(), 1U);
        QCOMPARE(corrections[0].after.visit.age, 75);
        QCOMPARE(corrections[0].after.visit.patient.name, image.visit.patient.name);
        QCOMPARE(corrections[0].after.eyeSource, EyeSource::Header);
    }
};

QTEST_MAIN(SessionTest)
#include "SessionTest.moc"
