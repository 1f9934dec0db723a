#include "simulation/Demo.h"

#include "dicom/Dicom.h"
#include "files/Files.h"
#include "simulation/SimulatedEye.h"
#include "simulation/SimulatedScan.h"

#include <QDir>
#include <QtConcurrentMap>

#include <array>

namespace arcuate {
namespace {

using namespace std::chrono;

constexpr int photographSide = 1200;
constexpr int reportWidth = 2352;
constexpr Date visitDate = 2026y / November / 16;

struct DemoPatient {
    const char* id;
    const char* name;
    Date born;
    Sex sex;
    double rightCup;
    double leftCup;
    /// Without gaze of its own, a report can borrow the others'.
    bool hasGaze;
};

constexpr std::array patients{DemoPatient{"DEMO-1", "Demo^Asymmetric", 1958y / March / 9, Sex::Female, 0.86, 0.3, true},
                              DemoPatient{"DEMO-2", "Demo^Healthy", 1979y / July / 23, Sex::Male, 0.25, 0.28, false},
                              DemoPatient{"DEMO-3", "Demo^Advanced", 1949y / January / 30, Sex::Male, 0.86, 0.9, true}};

struct DemoEye {
    const DemoPatient* patient;
    SimulatedEye eye;
};

Damage damageOf(const DemoEye& demo) {
    if (demo.eye.cupRatio < 0.5) {
        return {};
    }
    const bool advanced = std::min(demo.patient->rightCup, demo.patient->leftCup) >= 0.5;
    return advanced ? Damage{.bundles = {{-72, 48, 0.38}, {78, 34, 0.48}}, .diffuse = 0.15}
                    : Damage{.bundles = {{-68, 26, 0.42}}};
}

std::vector<Gaze> readingsOf(const SimulatedScan& scan, const std::string& image) {
    std::vector<Gaze> readings;
    for (const auto& [reader, expertise] : {std::pair("Reader A", Expertise::Expert),
                                            {"Reader B", Expertise::Expert},
                                            {"Reader C", Expertise::Trainee}}) {
        readings.push_back({.image = image,
                            .reader = reader,
                            .expertise = expertise,
                            .source = GazeSource::Simulated,
                            .scanpath = scan.drawScanpath(expertise, static_cast<int>(readings.size()))});
    }
    readings.front().reference = Sheet{.layout = widefield::layoutName, .eye = scan.eye()};
    return readings;
}

Outcome<std::vector<Gaze>> writeEye(const QDir& folder, const DemoEye& demo) {
    const auto& [patient, eye] = demo;
    Image image{.visit = {.patient = {.id = patient->id, .name = patient->name, .birthDate = patient->born},
                          .date = visitDate,
                          .sex = patient->sex},
                .bundle = dicom::uidFor(patient->id),
                .eye = eye.eye,
                .simulated = true};
    const QByteArray photograph = dicom::writePicture(image, drawPhotograph(eye, photographSide));
    image.title = "Simulated OCT report";
    // One report is of another layout, which no model scores.
    const bool wideField = patient->hasGaze || eye.eye == Eye::Right;
    const SimulatedScan scan(eye.eye, damageOf(demo), eye.seed);
    const QByteArray report = wideField ? dicom::writePicture(image, toMat(scan.drawReport(reportWidth)))
                                        : dicom::writePdf(image, drawThicknessReport(eye));
    const QString stem = folder.filePath(QString::number(eye.seed));
    return writeFile(stem + QStringLiteral("-photograph.dcm"), photograph)
        .and_then([&] { return writeFile(stem + QStringLiteral("-report.dcm"), report); })
        .transform([&] { return patient->hasGaze ? readingsOf(scan, contentHash(report)) : std::vector<Gaze>(); });
}

} // namespace

Outcome<std::vector<Gaze>> writeDemoStudies(const QString& folder) {
    std::vector<DemoEye> eyes;
    for (const DemoPatient& patient : patients) {
        for (const auto& [eye, cup] : {std::pair(Eye::Right, patient.rightCup), {Eye::Left, patient.leftCup}}) {
            eyes.push_back({&patient, {.eye = eye, .cupRatio = cup, .seed = eyes.size() + 1}});
        }
    }
    std::vector<Gaze> gaze;
    for (const auto& written : QtConcurrent::blockingMapped<std::vector<Outcome<std::vector<Gaze>>>>(
             eyes, [&](const DemoEye& eye) { return writeEye(folder, eye); })) {
        if (!written) {
            return written;
        }
        std::ranges::copy(*written, std::back_inserter(gaze));
    }
    return gaze;
}

} // namespace arcuate
