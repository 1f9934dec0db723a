#pragma once

#include "analysis/Analyser.h"
#include "archive/Archive.h"
#include "report/GazePages.h"
#include "workflow/Importer.h"

#include <future>

class QTemporaryDir;

namespace arcuate {

/// A model that is loading, or has loaded, in the background.
using SharedAnalyser = std::shared_future<Outcome<Analyser>>;

SharedAnalyser loadAnalyserInBackground(const AnalysisOptions& options);

/// Everything that the window does with one archive. Each call blocks, so it belongs in a job; a copy is cheap, and
/// any thread may use it.
class Workspace {
public:
    using Progress = std::function<bool(const ImportTally&)>;

    Workspace(QString archiveFolder, SharedAnalyser analyser);

    /// An empty archive that is deleted with the last copy of the workspace.
    [[nodiscard]] Workspace scratch() const;
    [[nodiscard]] bool isScratch() const { return scratch_ != nullptr; }

    [[nodiscard]] ImportTally import(const QStringList& paths, const Progress& progress) const;
    [[nodiscard]] ImportTally importDemo(const Progress& progress) const;

    [[nodiscard]] Outcome<std::vector<Case>> cases() const;
    [[nodiscard]] Outcome<Document> document(const Image& image) const;
    [[nodiscard]] Outcome<> correct(std::span<const Correction> corrections) const;

    /// Waits until the models have loaded.
    [[nodiscard]] const Outcome<Analyser>& analyser() const { return analyser_.get(); }

    /// The stored results if they still hold; otherwise new ones, which it stores.
    [[nodiscard]] Outcome<std::vector<Result>> results(const Case& study) const;

    /// What the FOI ViT takes from a report, and makes of it.
    struct FoiReading {
        Result result;
        std::vector<Region> patches;
    };
    [[nodiscard]] Outcome<FoiReading> readWithFoi(const Image& image) const;

    [[nodiscard]] Outcome<std::vector<Gaze>> gazeOn(const Case& study) const;
    [[nodiscard]] Outcome<std::vector<Gaze>> referencesFor(const Image& image, const Sheet& sheet) const;
    [[nodiscard]] Outcome<> addGaze(std::span<const Gaze> recordings) const;
    [[nodiscard]] Outcome<> removeGaze(std::int64_t id) const;

    [[nodiscard]] Outcome<> exportReport(const Case& study, std::span<const Result> results,
                                         const std::vector<Gaze>& gaze, const QString& path) const;
    /// It draws the exhibit's picture again, at the image's own size.
    [[nodiscard]] Outcome<> exportGaze(const Case& study, GazeExhibit exhibit, const QString& path) const;

private:
    [[nodiscard]] Outcome<std::vector<Result>> analyse(const Analyser& analyser, const Case& study) const;

    QString folder_;
    SharedAnalyser analyser_;
    std::shared_ptr<QTemporaryDir> scratch_;
};

} // namespace arcuate
