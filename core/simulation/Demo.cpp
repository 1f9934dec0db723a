#include "simulation/Demo.h"

#include "dicom/Writing.h"
#include "files/Files.h"
#include "imaging/Registration.h"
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

Image headerOf(const DemoPatient& patient, Date date, Eye eye) {
    return {.visit = {.patient = {.id = patient.id, .name = patient.name, .birthDate = patient.born},
                      .date = date,
                      .sex = patient.sex},
            .bundle = dicom::uidFor(patient.id + isoDate(date)),
            .eye = eye,
            .simulated = true};
}

/// The first patient's, whose right eye has been getting worse.
Reading earlierReading(int yearsAgo) {
    using enum Measure;
    const auto eye = [](Impression impression, double pressure, double field, double fibres) {
        return EyeReading{.impression = impression,
                          .values = {{Pressure, pressure},
                                     {TargetPressure, 16},
                                     {CornealThickness, 528},
                                     {FieldDeviation, field},
                                     {FibreThickness, fibres}}};
    };
    Reading reading{.right =
                        yearsAgo > 1 ? eye(Impression::Suspect, 26, -1.8, 84) : eye(Impression::Glaucoma, 21, -4.6, 73),
                    .left = eye(Impression::NoGlaucoma, 15 + yearsAgo, -0.2 * yearsAgo, 94 + yearsAgo),
                    .instruments = {{Instrument::Oct, yearsAgo > 1 ? "Simulated OCT 1" : "Simulated OCT 2"}},
                    .comment = "Simulated values."};
    reading.right.treatment = yearsAgo > 1 ? "" : "Latanoprost at night";
    return reading;
}

/// Returns its hash. The eye never sits before the camera twice in the same way.
Outcome<std::string> writeEarlierEye(const QDir& folder, DemoEye demo, int yearsAgo) {
    demo.eye.earlierBy = demo.eye.cupRatio > 0.5 ? 0.07 * yearsAgo : 0;
    const cv::Mat rgb = drawPhotograph(demo.eye, photographSide);
    const QByteArray photograph =
        dicom::writePicture(headerOf(*demo.patient, visitDate - years(yearsAgo), demo.eye.eye),
                            aligned(rgb, turned(0.015 * yearsAgo, false, 1), rgb.size()));
    return writeFile(folder.filePath(QStringLiteral("earlier-%1-%2.dcm").arg(yearsAgo).arg(demo.eye.seed)), photograph)
        .transform([&] { return contentHash(photograph); });
}

Outcome<std::vector<Gaze>> writeEye(const QDir& folder, const DemoEye& demo) {
    const auto& [patient, eye] = demo;
    Image image = headerOf(*patient, visitDate, eye.eye);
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

Outcome<DemoContent> writeDemoStudies(const QString& folder) {
    std::vector<DemoEye> eyes;
    for (const DemoPatient& patient : patients) {
        for (const auto& [eye, cup] : {std::pair(Eye::Right, patient.rightCup), {Eye::Left, patient.leftCup}}) {
            eyes.push_back({&patient, {.eye = eye, .cupRatio = cup, .seed = eyes.size() + 1}});
        }
    }
    DemoContent content;
    for (const auto& written : QtConcurrent::blockingMapped<std::vector<Outcome<std::vector<Gaze>>>>(
             eyes, [&](const DemoEye& eye) { return writeEye(folder, eye); })) {
        if (!written) {
            return std::unexpected(written.error());
        }
        content.gaze.append_range(*written);
    }
    for (const int yearsAgo : {1, 3}) {
        for (const auto& hash : QtConcurrent::blockingMapped<std::vector<Outcome<std::string>>>(
                 std::vector{eyes[0], eyes[1]},
                 [&](const DemoEye& eye) { return writeEarlierEye(folder, eye, yearsAgo); })) {
            if (!hash) {
                return std::unexpected(hash.error());
            }
            content.readings[*hash] = earlierReading(yearsAgo);
        }
    }
    return content;
}

} // namespace arcuate
