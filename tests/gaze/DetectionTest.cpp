#include "gaze/Detection.h"
#include "files/Files.h"
#include "gaze/Exports.h"
#include "gaze/Staging.h"
#include "support/Fixtures.h"
#include "tables/Table.h"

#include <QDir>

using namespace arcuate;
using namespace arcuate::testing;

namespace {

/// Counts how two judges agree on a question of yes or no.
class Agreement {
public:
    void add(bool one, bool other) {
        count_ += 1;
        same_ += one == other ? 1 : 0;
        ones_ += one ? 1 : 0;
        others_ += other ? 1 : 0;
    }

    /// Cohen's.
    [[nodiscard]] double kappa() const {
        const double byChance = ((ones_ * others_) + ((count_ - ones_) * (count_ - others_))) / count_;
        return (same_ - byChance) / (count_ - byChance);
    }

private:
    double count_ = 0;
    double same_ = 0;
    double ones_ = 0;
    double others_ = 0;
};

/// In degrees: 300 ms at each of five places 8 degrees apart, with a 30 ms saccade after each.
std::vector<GazeSample> fiveLooks(double hertz, cv::RNG& random) {
    std::vector<GazeSample> samples;
    for (int index = 0; index < 1.62 * hertz; ++index) {
        const double timeMs = index * 1000 / hertz;
        const double looks = std::floor(timeMs / 330) + std::max(0.0, (std::fmod(timeMs, 330) - 300) / 30);
        samples.push_back(
            {.place = {.x = (8 * looks) + random.gaussian(0.05), .y = random.gaussian(0.05)}, .timeMs = timeMs});
    }
    return samples;
}

} // namespace

class DetectionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRateOfSamplingMattersLittle() {
        cv::RNG random(1);
        for (const double hertz : {30, 60, 120, 250, 500, 1200}) {
            const Scanpath fixations = detectFixations(fiveLooks(hertz, random), {1, 1});
            QCOMPARE(fixations.size(), 5U);
            for (int look = 0; const Fixation& fixation : fixations) {
                QCOMPARE_LT(std::abs(fixation.place.x - (8 * look++)), 0.1);
                QCOMPARE_LT(std::abs(fixation.durationMs - 300), 15 + (2000 / hertz));
            }
        }
    }

    void aBlinkEndsAFixationButAFlickerDoesNot() {
        cv::RNG random(1);
        for (const auto& [lostMs, count] : {std::pair(30, 5U), {130, 6U}}) {
            std::vector<GazeSample> samples = fiveLooks(250, random);
            std::erase_if(samples,
                          [&](const GazeSample& each) { return each.timeMs > 80 && each.timeMs < 80 + lostMs; });
            QCOMPARE(detectFixations(samples, {1, 1}).size(), count);
        }
    }

    void itAgreesWithTheLundCoders() {
        REAL_DATA(folder, "gaze/lund")
        std::array<Agreement, 2> coders;
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.csv"})) {
            const Recording recording = must(readRecordings(file.filePath())).front();
            const Scanpath fixations = must(scanpathOf(recording, {.screen = QSize(1024, 768)}));
            std::optional<double> firstUs;
            const auto judge = [&](const Table::Row& row) {
                const double timeUs = must(parseNumber(row.cell(0)));
                firstUs = firstUs || parseNumber(row.cell(1)) == 0 ? firstUs : timeUs;
                const double timeMs = (timeUs - firstUs.value_or(timeUs + 1000)) / 1000;
                const bool fixating = std::ranges::any_of(fixations, [&](const Fixation& each) {
                    return timeMs >= each.startMs && timeMs < each.startMs + each.durationMs;
                });
                coders[0].add(fixating, row.cell(3) == u"1");
                coders[1].add(fixating, row.cell(4) == u"1");
                return Outcome<>();
            };
            QVERIFY(must(Table::parse(must(readText(file.filePath())), {"t_us"})).forEachRow(judge));
        }
        for (const Agreement& coder : coders) {
            qInfo("Cohen's kappa: %.3f", coder.kappa());
            QCOMPARE_GE(coder.kappa(), 0.7);
        }
    }
};

QTEST_MAIN(DetectionTest)
#include "DetectionTest.moc"
