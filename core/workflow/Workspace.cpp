#include "workflow/Workspace.h"

#include "files/Files.h"
#include "report/Report.h"
#include "simulation/Demo.h"

#include <QTemporaryDir>
#include <QtConcurrentMap>

namespace arcuate {

SharedAnalyser loadAnalyserInBackground(const AnalysisOptions& options) {
    return std::async(std::launch::async, Analyser::load, options);
}

Workspace::Workspace(QString archiveFolder, SharedAnalyser analyser)
    : folder_(std::move(archiveFolder)), analyser_(std::move(analyser)) {}

Workspace Workspace::scratch() const {
    auto folder = std::make_shared<QTemporaryDir>();
    Workspace workspace(folder->path(), analyser_);
    workspace.scratch_ = std::move(folder);
    return workspace;
}

ImportTally Workspace::import(const QStringList& paths, const Progress& progress) const {
    return importFiles(folder_, paths, progress);
}

ImportTally Workspace::importDemo(const Progress& progress) const {
    const QTemporaryDir studies;
    const auto failure = [](const Error& error) {
        return ImportTally{.total = 1, .problems = {{.file = QDir::tempPath(), .error = error}}};
    };
    const auto gaze = studies.isValid() ? writeDemoStudies(studies.path())
                                        : fail(Fault::FileUnwritable, QDir::tempPath().toStdString(),
                                               studies.errorString().toStdString());
    if (!gaze) {
        return failure(gaze.error());
    }
    // No case is announced before its gaze is there.
    ImportTally tally = import({studies.path()}, [](const ImportTally&) { return true; });
    if (const auto added = tally.problems.empty() ? addGaze(*gaze) : Outcome<>(); !added) {
        return failure(added.error());
    }
    progress(tally);
    return tally;
}

Outcome<std::vector<Case>> Workspace::cases() const {
    return Archive::open(folder_).and_then([](Archive archive) { return archive.cases(); });
}

Outcome<Document> Workspace::document(const Image& image) const {
    return Originals(folder_).read(image).and_then(
        [&](const QByteArray& bytes) { return Document::fromBytes(bytes, QString::fromStdString(image.fileName)); });
}

Outcome<> Workspace::correct(std::span<const Correction> corrections) const {
    return Archive::open(folder_).and_then([&](Archive archive) { return archive.correct(corrections); });
}

Outcome<std::vector<Result>> Workspace::results(const Case& study) const {
    const Outcome<Analyser>& analyser = analyser_.get();
    if (!analyser) {
        return std::unexpected(analyser.error());
    }
    return Archive::open(folder_).and_then([&](Archive archive) {
        auto stored = archive.latestResults(study);
        if (!stored || analyser->isCurrent(study, *stored)) {
            return stored;
        }
        return analyse(*analyser, study).and_then([&](const std::vector<Result>& fresh) {
            return archive.addResults(fresh).transform([&] { return fresh; });
        });
    });
}

Outcome<std::vector<Result>> Workspace::analyse(const Analyser& analyser, const Case& study) const {
    const auto outcomes = QtConcurrent::blockingMapped<std::vector<Outcome<Prepared>>>(
        study.images, [&](const Image& image) -> Outcome<Prepared> {
            if (image.kind != ImageKind::Fundus && image.kind != ImageKind::Report) {
                return analyser.prepare({.image = image});
            }
            return document(image).and_then(examine).transform(
                [&](const Examined& examined) { return analyser.prepare(examined); });
        });
    std::vector<Prepared> prepared;
    for (const Outcome<Prepared>& outcome : outcomes) {
        if (!outcome) {
            return std::unexpected(outcome.error());
        }
        prepared.push_back(*outcome);
    }
    return analyser.analyse(study, prepared);
}

Outcome<Workspace::FoiReading> Workspace::readWithFoi(const Image& image) const try {
    return analyser().and_then(&Analyser::foi).and_then([&](const ReportReader& reader) {
        return document(image).and_then(examine).transform([&](const Examined& examined) {
            const Prepared prepared = reader.prepare(examined);
            return FoiReading{.result = reader.read(image, prepared),
                              .patches = reader.fixatedPatches(image, prepared)};
        });
    });
} catch (const std::exception& error) {
    return fail(Fault::EngineFailed, error.what());
}

Outcome<std::vector<Gaze>> Workspace::gazeOn(const Case& study) const {
    return Archive::open(folder_).and_then([&](Archive archive) { return archive.gazeOn(study); });
}

Outcome<std::vector<Gaze>> Workspace::referencesFor(const Image& image, const Sheet& sheet) const {
    return Archive::open(folder_).and_then([&](Archive archive) { return archive.referencesFor(image.hash, sheet); });
}

Outcome<> Workspace::addGaze(std::span<const Gaze> recordings) const {
    return Archive::open(folder_).and_then([&](Archive archive) { return archive.addGaze(recordings); });
}

Outcome<> Workspace::removeGaze(std::int64_t id) const {
    return Archive::open(folder_).and_then([&](Archive archive) { return archive.removeGaze(id); });
}

Outcome<> Workspace::exportReport(const Case& study, std::span<const Result> results, const std::vector<Gaze>& gaze,
                                  const QString& path) const {
    return makeReport(
               study, results, [&](std::size_t index) { return document(study.images[index]); }, gaze)
        .and_then([&](const QByteArray& pdf) { return writeFile(path, pdf); });
}

Outcome<> Workspace::exportGaze(const Case& study, GazeExhibit exhibit, const QString& path) const {
    return document(exhibit.image)
        .and_then([&](const Document& original) { return original.decode(exhibit.frame, fullSize); })
        .and_then([&](const cv::Mat& rgb) {
            exhibit.picture = Picture(rgb);
            return writeFile(path, makeGazeReport(study, exhibit));
        });
}

} // namespace arcuate
