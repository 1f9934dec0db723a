#include "simulation/Demo.h"

#include "dicom/Dicom.h"
#include "files/Files.h"
#include "simulation/SimulatedEye.h"

#include <QDir>

#include <array>

namespace arcuate {
namespace {

using namespace std::chrono;

constexpr int photographSide = 1200;
constexpr Date visitDate = 2026y / November / 16;

struct DemoPatient {
    const char* id;
    const char* name;
    Date born;
    Sex sex;
    double rightCup;
    double leftCup;
};

constexpr std::array patients{DemoPatient{"DEMO-1", "Demo^Asymmetric", 1958y / March / 9, Sex::Female, 0.86, 0.3},
                              DemoPatient{"DEMO-2", "Demo^Healthy", 1979y / July / 23, Sex::Male, 0.25, 0.28},
                              DemoPatient{"DEMO-3", "Demo^Advanced", 1949y / January / 30, Sex::Male, 0.86, 0.9}};

Outcome<> writeEye(const QDir& folder, const DemoPatient& patient, const SimulatedEye& eye) {
    Image image{.visit = {.patient = {.id = patient.id, .name = patient.name, .birthDate = patient.born},
                          .date = visitDate,
                          .sex = patient.sex},
                .bundle = dicom::uidFor(patient.id),
                .eye = eye.eye,
                .simulated = true};
    const QString stem = folder.filePath(QString::number(eye.seed));
    return writeFile(stem + QStringLiteral("-photograph.dcm"),
                     dicom::writePicture(image, drawPhotograph(eye, photographSide)))
        .and_then([&] {
            image.title = "Simulated OCT report";
            return writeFile(stem + QStringLiteral("-report.dcm"), dicom::writePdf(image, drawThicknessReport(eye)));
        });
}

} // namespace

Outcome<> writeDemoStudies(const QString& folder) {
    std::uint64_t seed = 0;
    for (const DemoPatient& patient : patients) {
        for (const auto& [eye, cup] : {std::pair(Eye::Right, patient.rightCup), {Eye::Left, patient.leftCup}}) {
            if (auto written = writeEye(folder, patient, {.eye = eye, .cupRatio = cup, .seed = ++seed}); !written) {
                return written;
            }
        }
    }
    return {};
}

} // namespace arcuate
