#include "support/Fixtures.h"

#include "dicom/Writing.h"
#include "files/Files.h"
#include "imaging/PictureFile.h"
#include "simulation/SimulatedScan.h"
#include "wording/Wording.h"

#include <QProcess>

namespace arcuate::testing {
namespace {

Image header(const Visit& visit, Eye eye) {
    return {.visit = visit,
            .bundle = dicom::uidFor(visit.patient.name + isoDate(visit.date)),
            .eye = eye,
            .simulated = true};
}

} // namespace

QString realData(const QString& relativePath) {
    return qEnvironmentVariable("ARCUATE_TEST_DATA", ARCUATE_SOURCE "/../shared/data") + u'/' + relativePath;
}

void stopWith(const Error& error) {
    QFAIL(qPrintable(Wording::describe(error)));
}

Visit visitOf(const std::string& id, const std::string& name) {
    return {
        .patient = {.id = id, .name = name.empty() ? "Test^Person " + id : name, .birthDate = parseDate("1960-01-15")},
        .date = parseDate("2026-03-01"),
        .age = 66,
        .sex = Sex::Female};
}

Visit on(const char* date, Visit visit) {
    visit.date = parseDate(date);
    return visit;
}

cv::Mat photograph(Eye eye, double cupRatio, std::uint64_t seed) {
    return drawPhotograph({.eye = eye, .cupRatio = cupRatio, .seed = seed}, 512);
}

cv::Mat wideFieldReport(Eye eye, bool glaucoma, std::uint64_t seed) {
    return toMat(SimulatedScan(eye, glaucoma ? Damage{.bundles = {Bundle()}} : Damage(), seed).drawReport());
}

Outline ellipse(const Region& region) {
    constexpr int corners = 120;
    Outline outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * CV_PI * corner / corners;
        outline.push_back({.x = region.centre().x + (std::cos(angle) * region.width / 2),
                           .y = region.centre().y + (std::sin(angle) * region.height / 2)});
    }
    return outline;
}

double difference(const cv::Mat& left, const cv::Mat& right) {
    return cv::norm(left, right, cv::NORM_L1) / static_cast<double>(left.total() * left.channels());
}

QString pdfText(const QString& path) {
    QProcess process;
    process.start(ARCUATE_POPPLER_TOOLS "/pdftotext", {"-layout", path, "-"});
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput()).simplified();
}

QString Folder::put(const QString& name, const QByteArray& bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    must(writeFile(path(name), bytes));
    return path(name);
}

QString Folder::putPicture(const QString& name, const cv::Mat& rgb) const {
    return put(name, encodePicture(toQImage(rgb), qPrintable(QFileInfo(name).suffix()), 95));
}

QString Folder::putDicom(const QString& name, const Visit& visit, Eye eye, const cv::Mat& rgb) const {
    return put(name, dicom::writePicture(header(visit, eye), rgb));
}

QString Folder::putStudy(const Visit& visit, std::uint64_t seed) const {
    const QString study = "study-" + QString::number(seed);
    // The left eye comes first, so that order cannot stand in for laterality.
    putDicom(study + "/1", visit, Eye::Left, photograph(Eye::Left, 0.25, seed));
    putDicom(study + "/2", visit, Eye::Right, photograph(Eye::Right, 0.88, seed));
    put(study + "/3",
        dicom::writePdf(header(visit, Eye::Right), drawThicknessReport({.cupRatio = 0.88, .seed = seed})));
    return path(study);
}

} // namespace arcuate::testing
