#include "../archive/Stored.h"
#include "archive/Profile.h"
#include "archive/Recordings.h"
#include "files/Files.h"
#include "learning/Manifest.h"
#include "support/Fixtures.h"
#include "workflow/TrainingExport.h"
#include "workflow/WorklistExport.h"

#include <QDirListing>
#include <opencv2/imgproc.hpp>

using namespace arcuate;
using namespace arcuate::testing;

namespace {

cv::Mat withNameBar(cv::Mat rgb) {
    cv::putText(rgb, "NAME", {4, 22}, cv::FONT_HERSHEY_SIMPLEX, 0.7, {0, 200, 0}, 2);
    return rgb;
}

bool hasNameBar(const QString& path) {
    cv::Mat green;
    cv::inRange(toMat(QImage(path))(cv::Rect(0, 0, 70, 26)), cv::Scalar(0, 150, 0), cv::Scalar(60, 255, 60), green);
    return cv::countNonZero(green) > 0;
}

Reading impressions(Impression right, Impression left) {
    return {.right = {.impression = right}, .left = {.impression = left}};
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    const Folder folder_;
    Workspace first_{folder_.path("archive"), loadAnalyserInBackground({})};
    Workspace second_ = first_;

    [[nodiscard]] QString worklistOf(const Workspace& workspace) const {
        must(exportWorklist(workspace, {1, 2}, true, {}, folder_.path("list.csv")));
        return must(readText(folder_.path("list.csv")));
    }

private Q_SLOTS:
    void initTestCase() {
        const Visit visit = visitOf("SECRET-1", "=Secret^Name");
        folder_.putDicom("in/1", visit, Eye::Right, withNameBar(photograph(Eye::Right, 0.88)));
        folder_.putDicom("in/2", visit, Eye::Left, photograph(Eye::Left));
        folder_.putDicom("in/3", visit, Eye::Right, withNameBar(wideFieldReport(Eye::Right, true)));
        folder_.putStudy(visitOf("2"), 2);
        QCOMPARE(first_.import({folder_.path("in"), folder_.path("study-2")}).added, 6);
        first_.setReader(1);
        must(first_.write(changeReader, "Dr Secret", "", "first phrase"));
        second_.setReader(must(first_.write(addReader, "Dr Second", "second phrase", true)));
        QCOMPARE(faultOf(exportTrainingData(first_, folder_.path("none"), false)), Fault::NoBlindReadings);

        must(first_.write(enter, 1, impressions(Impression::Glaucoma, Impression::NoGlaucoma), true));
        must(second_.write(enter, 1, impressions(Impression::Suspect, Impression::CannotGrade), true));
        must(first_.write(enter, 1, impressions(Impression::NoGlaucoma, Impression::NoGlaucoma), true));
        must(first_.write(noteSightings, std::vector<CaseId>{2}));
        must(first_.write(enter, 2, impressions(Impression::OtherNeuropathy, Impression::Glaucoma), true));
        must(first_.write(signDraft, 2, "report"));
        const std::string report = contentHash(must(readFile(folder_.path("in/3"))));
        must(first_.write(
            addGaze, std::array{Gaze{.image = report, .reader = "Dr Secret", .scanpath = {{{0.3, 0.2}, 0, 200}}}}));
    }

    void blindReadingsBecomeAManifestThatNamesNobody() {
        const TrainingTally tally = must(exportTrainingData(first_, folder_.path("training"), false));
        QCOMPARE(std::tuple(tally.photographs, tally.reports, tally.recordings, tally.leftOut), std::tuple(2, 1, 1, 0));
        const std::vector<ManifestRow> rows = must(Manifest::read(folder_.path("training/photographs.csv"), {})).rows;
        QCOMPARE(std::tuple(rows.at(0).eye, rows[0].label, rows[0].graders), std::tuple(Eye::Right, 0.75, 2));
        QCOMPARE(std::tuple(rows.at(1).eye, rows[1].label, rows[1].graders), std::tuple(Eye::Left, 0.0, 1));
        QCOMPARE(rows[0].patient, rows[1].patient);

        const ManifestRow report = must(Manifest::read(folder_.path("training/reports.csv"), {})).rows.at(0);
        QCOMPARE(report.gaze.size(), 1);
        const Analyser analyser = must(first_.analyser());
        for (const QString& image : {rows[0].path, report.path}) {
            QVERIFY(!hasNameBar(image));
            QCOMPARE(analyser.prepare(must(examineFile(image))).withheld, std::nullopt);
        }
        for (const auto& entry : QDirListing(folder_.path("training"), QDirListing::IteratorFlag::Recursive |
                                                                           QDirListing::IteratorFlag::FilesOnly)) {
            QVERIFY(!(must(readFile(entry.filePath())) + entry.fileName().toUtf8()).toLower().contains("secret"));
        }
        must(exportTrainingData(first_, folder_.path("whole"), true));
        QVERIFY(hasNameBar(folder_.path("whole/" + report.image)));
    }

    void theWorklistHasResultsAndReadingsButNothingThatBlindFirstHides() {
        const Result scored = must(first_.results(must(first_.read(readCaseFile, 1)))).front();
        const Result other = must(first_.results(must(first_.read(readCaseFile, 2)))).at(1);
        const auto figure = [](const Result& result) {
            return QString(",%1,").arg(must(result.probability()), 0, 'f', 3);
        };
        const QString own = worklistOf(first_);
        QVERIFY(own.contains(figure(scored)) && own.contains("glaucoma,no-glaucoma") &&
                own.contains("other-neuropathy"));
        QVERIFY(own.contains(",'=Secret^Name,") && !own.contains("Dr Second"));
        const QString blind = worklistOf(second_);
        QVERIFY(blind.contains(figure(scored)) && !blind.contains(figure(other)) &&
                !blind.contains("other-neuropathy"));
    }
};

QTEST_MAIN(ExportTest)
#include "ExportTest.moc"
