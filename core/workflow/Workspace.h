#pragma once

#include "analysis/Analyser.h"
#include "archive/Archive.h"
#include "workflow/Importer.h"

#include <future>

namespace arcuate {

/// A model that is loading, or has loaded, in the background.
using SharedAnalyser = std::shared_future<Outcome<Analyser>>;

/// Unless the options name models, it takes those that the archive in that folder keeps.
SharedAnalyser loadAnalyserInBackground(const AnalysisOptions& options, const QString& archiveFolder = {});

/// One archive, its models and who is reading. Each call blocks, so it belongs in a job; a copy is cheap, and any
/// thread may use it.
class Workspace {
public:
    Workspace(const QString& archiveFolder, SharedAnalyser analyser);

    /// An empty archive that is deleted with the last copy of the workspace.
    [[nodiscard]] Workspace scratch() const;
    [[nodiscard]] bool isScratch() const;
    [[nodiscard]] const QString& folder() const { return folder_; }

    [[nodiscard]] ReaderId reader() const { return reader_; }
    void setReader(ReaderId reader) { reader_ = reader; }
    void setAnalyser(SharedAnalyser analyser) { analyser_ = std::move(analyser); }

    /// As `Archive::read` and `Archive::write`.
    template <typename... Call>
    [[nodiscard]] auto read(const Call&... call) const {
        return Archive::open(folder_, reader_).and_then([&](Archive archive) { return archive.read(call...); });
    }
    template <typename... Call>
    [[nodiscard]] auto write(const Call&... call) const {
        return Archive::open(folder_, reader_).and_then([&](Archive archive) { return archive.write(call...); });
    }

    [[nodiscard]] Outcome<> log(Deed deed, Matter matter, CaseId id = 0) const;

    /// Removes what is left on the disk of whatever has been deleted.
    [[nodiscard]] Outcome<> purge() const;

    [[nodiscard]] ImportTally import(const QStringList& paths, const ImportProgress& progress = {}) const;
    [[nodiscard]] Outcome<Document> document(const Image& image) const;

    /// Waits until the models have loaded.
    [[nodiscard]] const Outcome<Analyser>& analyser() const { return analyser_.get(); }
    /// The stored results if they still hold; otherwise new ones, which it stores.
    [[nodiscard]] Outcome<std::vector<Result>> results(const CaseFile& file) const;
    /// Queues again the unsigned cases that other models scored.
    [[nodiscard]] Outcome<> adoptModels() const;

    /// What the FOI ViT takes from a report, and makes of it.
    struct FoiReading {
        Result result;
        std::vector<Region> patches;
    };
    [[nodiscard]] Outcome<FoiReading> readWithFoi(const Image& image) const;

private:
    struct Shared;

    Workspace(const std::shared_ptr<Shared>& shared, SharedAnalyser analyser);
    [[nodiscard]] Outcome<std::vector<Result>> analyse(const Analyser& analyser, const Case& study) const;

    QString folder_;
    ReaderId reader_ = Archive::lastReader;
    SharedAnalyser analyser_;
    std::shared_ptr<Shared> shared_;
};

} // namespace arcuate
