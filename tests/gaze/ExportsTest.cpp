#include "gaze/Exports.h"
#include "files/Files.h"
#include "gaze/Staging.h"
#include "support/Fixtures.h"
#include "wording/Wording.h"

#include <QRegularExpression>

using namespace arcuate;
using namespace arcuate::testing;

namespace {

Scanpath allFixations(const QString& path, const Staging& staging = {}) {
    Scanpath all;
    for (const Recording& recording : must(readRecordings(path))) {
        std::ranges::copy(must(scanpathOf(recording, staging)), std::back_inserter(all));
    }
    return all;
}

QString described(const Scanpath& scanpath) {
    QStringList lines;
    for (const auto& [place, startMs, durationMs] : scanpath) {
        lines << QString::asprintf("%.3f %.3f %.0f %.0f", place.x, place.y, startMs, durationMs);
    }
    return lines.join(", ");
}

/// As a German spreadsheet saves it.
QByteArray resaved(QString text) {
    text.replace(text.contains('\t') ? '\t' : ',', ';').replace(QRegularExpression(R"((\d)\.(\d))"), R"(\1,\2)");
    return text.replace("true", "WAHR", Qt::CaseInsensitive).replace("\r", "").replace("\n", "\r\n").toUtf8();
}

} // namespace

class ExportsTest : public QObject {
    Q_OBJECT

    const Folder folder_;

private Q_SLOTS:
    void aThousandsSeparatorIsNeverTakenForADecimalComma() {
        const Folder folder;
        const QByteArray header = "x;y;start_ms;duration_ms\n";
        QCOMPARE(faultOf(readRecordings(folder.put("a", header + "0.5;0.5;0;1,250\n"))), Fault::BadCell);
        QCOMPARE(faultOf(readRecordings(folder.put("c", header + "0,5;0,5;0;1.250\n"))), Fault::BadCell);
        QCOMPARE(allFixations(folder.put("b", header + "0,5;0,5;0;1,250\n")).front().durationMs, 1.25);
    }

    void aNameAfterTheFileChoosesOneRecording() {
        const Folder folder;
        const std::vector<NamedScanpath> both{{"a", {{{0.25, 0.5}, 0, 100}}}, {"b#2", {{{0.75, 0.5}, 0, 200}}}};
        const QString file = folder.put("room #1/gaze.csv", formatScanpaths(both));
        QCOMPARE(must(readScanpaths(file, {})).size(), 2U);
        QVERIFY(must(readScanpaths(file + "#b#2", {})).front().scanpath == both.back().scanpath);
        QCOMPARE(faultOf(readScanpaths(file + "#c", {})), Fault::NoSuchRecording);
    }

    void everyTrackerTellsTheSameStory_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "x,y,start_ms,duration_ms\n0.25,0.2,0,200\n1.2,0.5,300,50\n0.5,0.8,400,300\n";
        QTest::newRow("plain, in pixels and seconds, unsorted")
            << "Reader 4\n\nDuration s,Start s,X px,Y px\n0.3,7.4,500,400\n0.2,7,250,100\n";
        QTest::newRow("Pupil Core") << "fixation_id,start_timestamp,duration,norm_pos_x,norm_pos_y,on_surf\n"
                                       "1,50,200,0.2,0.8,True\n1,50,200,0.3,0.8,True\n2,50.4,300,1.7,0.2,False\n"
                                       "1,50,200,-3,0.8,False\n2,50.4,300,0.5,0.2,True\n";
        QTest::newRow("Pupil Cloud")
            << "recording id,start timestamp [ns],duration [ms],fixation x [normalized],fixation y [normalized]\n"
               "a,1754690230000000000,200,0.25,0.2\na,1754690230300000000,50,,\na,1754690230400000000,300,0.5,0.8\n";
        QTest::newRow("Tobii, in microseconds")
            << "Recording timestamp\tGaze event duration\tEye movement type index\tFixation point X\tFixation point Y\t"
               "Fixation point X (MCSnorm)\tFixation point Y (MCSnorm)\n"
               "9000000\t200\t7\t250\t100\n9100000\t200\t7\t250\t100\n9200000\t200\t7\n9400000\t300\t8\t500\t400\n";
        QTest::newRow("Tobii, on the stimulus")
            << "Recording timestamp [μs]\tEye movement event duration [ms]\tFixation point X [DACS px]\t"
               "Fixation point Y [DACS px]\tFixation point X [MCS norm]\tFixation point Y [MCS norm]\n"
               "0\t200\t1\t1\t0,25\t0,2\n400000\t300\t1\t1\t0,5\t0,8\n";
        QTest::newRow("Gazepoint") << "FPOGX,FPOGY,FPOGS,FPOGD,FPOGID,FPOGV,\n0.3,0.3,2,0.1,1,1,\n0.25,0.2,2,0.2,1,1,\n"
                                      "0.9,0.9,2,0.3,1,0,\n0.5,0.8,2.4,0.3,2,1,\n";
        QTest::newRow("EyeLink")
            << "MSG\t1 DISPLAY_COORDS 0 0 999 499\nMSG\t5 TRIALID 1\n1000\t3.0\t4.0\t900.0\n"
               "EFIX L   1000\t1198\t200\t250.0\t100.0\t961\nEFIX R   1000\t1198\t200\t9.0\t9.0\t1\n"
               "EFIX L   1400\t1698\t300\t500.0\t400.0\t961\n";
    }

    void everyTrackerTellsTheSameStory() {
        QFETCH(const QString, text);
        for (const QByteArray& bytes : {text.toUtf8(), resaved(text)}) {
            QCOMPARE(described(allFixations(folder_.put("export", bytes), {.screen = QSize(1000, 500)})),
                     "0.250 0.200 0 200, 0.500 0.800 400 300");
        }
    }

    void timesThatASpreadsheetRoundedKeepTheirOrder() {
        const QByteArray fixations =
            "start timestamp [ns],duration [ms],fixation x [normalized],fixation y [normalized]\n"
            "1.67041E+18,200,0.1,0.1\n1.67042E+18,300,0.2,0.2\n";
        QCOMPARE(described(allFixations(folder_.put("a.csv", fixations))), "0.100 0.100 0 200, 0.200 0.200 200 300");
        QCOMPARE(faultOf(readRecordings(folder_.put("b.csv", "time_us,x,y\n1.67041E+15,0.1,0.1\n"))),
                 Fault::RoundedGazeTimes);
    }

    void trialsAreKeptApart() {
        const QByteArray trial = "MSG\t5 TRIALID a\nEFIX R 1000\t1198\t200\t10\t10\t961\n";
        const auto recordings = must(readRecordings(folder_.put("a.asc", trial + "MSG\t6 TRIALID empty\n" + trial)));
        QCOMPARE(recordings.size(), 2U);
        QCOMPARE(recordings[0].name, "a");
        QCOMPARE(recordings[1].name, "a (2)");
        QCOMPARE(faultOf(scanpathOf(recordings[0], {})), Fault::NoScreenSize);
    }

    void anImageIsFittedAndCentredOnTheScreen() {
        const QString path = folder_.put("a.csv", "x_px,y_px,start_ms,duration_ms\n200,250,0,90\n375,100,100,90\n");
        QCOMPARE(described(allFixations(path, {.screen = QSize(1000, 500), .image = QSizeF(3000, 3000)})),
                 "0.250 0.200 100 90");
    }

    void whatCannotBePlacedIsRefusedWithItsCause() {
        const auto complaint = [&](const QByteArray& bytes) {
            const auto recordings = readRecordings(folder_.put("bad.csv", bytes));
            return recordings ? QString() : Wording::describe(recordings.error());
        };
        QVERIFY(complaint("id,start_timestamp,duration,norm_pos_x,norm_pos_y,base_data\n1,0,90,.5,.5,0\n")
                    .contains("Surface Tracker"));
        QVERIFY(complaint("recording id,fixation x [px],fixation y [px]\n").contains("Marker Mapper"));
        QVERIFY(complaint("Recording timestamp\tGaze point X\tGaze point Y\tGaze point 3D X\n1\t2\t3\t4\n")
                    .contains("scene camera"));
        QVERIFY(complaint("Recording\tParticipant\tTOI\n").contains("Data Export"));
        QVERIFY(complaint("image,patient,label\n").startsWith("It is not an export"));
        QVERIFY(complaint("x,y,start_ms,duration_ms\n.5,left,0,90\n").startsWith("Row 2: “y” is “left”"));
        QVERIFY(complaint("x,y,start_ms,duration_ms\n.5,.5,0,-90\n").startsWith("Row 2: “duration_ms” is “-90”"));
        QVERIFY(complaint("x,y,start_ms,duration_ms\n.5,.5,0\n").startsWith("Row 2: “duration_ms” is empty"));
    }

    void realExportsGiveTheirKnownAnswers_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("totalMs");
        QTest::newRow("mirror") << "pupil-core/mirror/fixations_on_surface_Surface 1.csv" << 435 << 98'810;
        QTest::newRow("automotive") << "pupil-core/automotive/fixations_on_surface_Infotainment.csv" << 220 << 65'904;
        QTest::newRow("marker mapper") << "pupil-cloud/marker-mapper/fixations.csv" << 22 << 7676;
        QTest::newRow("opacity") << "pupil-cloud/opacity-demo/fixations.csv" << 37 << 18'034;
        QTest::newRow("Gazepoint") << "gazepoint/User 1_fixations.csv" << 42 << 13'599;
        QTest::newRow("Gazepoint, all gaze") << "gazepoint/User 1_all_gaze.csv" << 42 << 13'599;
        QTest::newRow("Tobii") << "tobii/pro-lab/transition test Data Export.tsv" << 45 << 16'787;
        QTest::newRow("EyeLink") << "eyelink/mono500.asc" << 12 << -1;
        QTest::newRow("EyeLink, both eyes") << "eyelink/bino250.asc" << 9 << -1;
        QTest::newRow("EyeLink, remote") << "eyelink/monoRemote250.asc" << 4 << -1;
    }

    void realExportsGiveTheirKnownAnswers() {
        QFETCH(const QString, file);
        QFETCH(const int, count);
        QFETCH(const int, totalMs);
        REAL_DATA(path, "gaze/" + file)
        const Staging staging{.screen = file.startsWith("tobii") ? std::optional(QSize(2560, 1440)) : std::nullopt};
        const Scanpath fixations = allFixations(path, staging);
        QCOMPARE(std::ssize(fixations), count);
        if (totalMs >= 0) {
            const auto add = [](double sum, const Fixation& fixation) { return sum + fixation.durationMs; };
            QCOMPARE(std::lround(std::ranges::fold_left(fixations, 0.0, add)), totalMs);
        }
        QCOMPARE(allFixations(folder_.put("resaved", resaved(must(readText(path)))), staging), fixations);
    }
};

QTEST_MAIN(ExportsTest)
#include "ExportsTest.moc"
