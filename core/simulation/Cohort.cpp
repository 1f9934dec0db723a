#include "simulation/Cohort.h"

#include "clinical/Codes.h"
#include "files/Files.h"
#include "gaze/Exports.h"
#include "imaging/PictureFile.h"
#include "simulation/SimulatedScan.h"
#include "tables/Table.h"

#include <QDir>
#include <QtConcurrentMap>

#include <ranges>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

constexpr int folds = 5;
constexpr int jpegQuality = 92;

/// Returns its row of the manifest.
Outcome<QStringList> writeReport(const QDir& folder, int index, std::uint32_t cohortSeed) {
    const std::uint64_t seed = (std::uint64_t{cohortSeed} << 32U) + index;
    const bool glaucoma = index % 2 == 1;
    const Eye eye = index % 4 < 2 ? Eye::Right : Eye::Left;
    Chance chance = Chance::mixed(~seed);
    const SimulatedScan scan(eye, glaucoma ? Damage::any(chance) : Damage(), seed);

    const QString patient = u"simulated-%1-%2"_s.arg(cohortSeed).arg(index + 1);
    const QString eyeName = QString::fromStdString(code(eye));
    const QString image = u"%1_%2.jpg"_s.arg(patient, eyeName);
    const QString gaze = u"%1_%2.csv"_s.arg(patient, eyeName);
    const QByteArray table = formatScanpaths({{u"simulated expert 1"_s, scan.drawScanpath(Expertise::Expert, 1)},
                                              {u"simulated expert 2"_s, scan.drawScanpath(Expertise::Expert, 2)}});
    return writeFile(folder.filePath(image), encodePicture(markedSimulated(scan.drawReport()), "jpeg", jpegQuality))
        .and_then([&] { return writeFile(folder.filePath(gaze), table); })
        .transform([&] {
            return QStringList{image, patient, eyeName, glaucoma ? u"1"_s : u"0"_s, QString::number(index / 4 % folds),
                               gaze};
        });
}

} // namespace

Outcome<> writeSimulatedCohort(const QString& folder, int count, std::uint32_t seed) {
    const auto written = QtConcurrent::blockingMapped<std::vector<Outcome<QStringList>>>(
        std::views::iota(0, count) | std::ranges::to<std::vector>(),
        [&](int index) { return writeReport(folder, index, seed); });
    QList<QStringList> rows{{"image", "patient", "eye", "label", "fold", "gaze"}};
    for (const Outcome<QStringList>& row : written) {
        if (!row) {
            return std::unexpected(row.error());
        }
        rows << *row;
    }
    return writeFile(QDir(folder).filePath(u"manifest.csv"_s), formatTable(rows));
}

} // namespace arcuate
