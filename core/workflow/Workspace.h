#pragma once

#include "analysis/Analyser.h"
#include "archive/Archive.h"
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

    [[nodiscard]] Outcome<> exportReport(const Case& study, std::span<const Result> results, const QString& path) const;

private:
    [[nodiscard]] Outcome<std::vector<Result>> analyse(const Analyser& analyser, const Case& study) const;

    QString folder_;
    SharedAnalyser analyser_;
    std::shared_ptr<QTemporaryDir> scratch_;
};

} // namespace arcuate
