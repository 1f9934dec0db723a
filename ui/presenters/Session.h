#pragma once

#include "presenters/GazePresenter.h"
#include "presenters/ModelCard.h"
#include "presenters/WorklistModel.h"

#include <QElapsedTimer>

namespace arcuate {

/// One window's work: its archive or the demo's, the worklist, the open case, imports, corrections and exports.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Workspace home);
    /// Waits for corrections and exports to be written.
    ~Session() override;

    [[nodiscard]] WorklistModel& worklist() { return worklist_; }
    [[nodiscard]] CasePresenter& current() { return current_; }
    [[nodiscard]] GazePresenter& gaze() { return gaze_; }

    /// Always into the user's own archive, so it ends the demo.
    void open(const QStringList& paths);
    void openDemo();
    void leaveDemo();
    void stopImporting();
    [[nodiscard]] bool inDemo() const { return workspace_.isScratch(); }
    [[nodiscard]] bool isImporting() const { return imports_ > 0; }

    /// Files that did not open, since they were last dismissed.
    [[nodiscard]] const std::vector<ImportTally::Problem>& problems() const { return problems_; }
    void dismissProblems();

    /// -1 if no case is open, or the search hides it.
    [[nodiscard]] int currentRow() const;
    [[nodiscard]] bool canStep(int rows) const;
    void step(int rows);
    void select(int row);

    /// Stores them, then reopens the case of the first corrected image.
    void correct(const std::vector<Correction>& corrections);
    /// Makes the photograph at a place stand for its eye.
    void choosePhotograph(Place place);

    /// `done` hears whether it was stored.
    void attachGaze(const Gaze& gaze, const std::function<void(const Outcome<>&)>& done);
    void removeGaze(std::int64_t id);
    /// As the plain table, which a manifest can name.
    void exportGaze(const std::vector<Gaze>& recordings, const QString& path);

    /// What a report is made from, fixed at the moment that the user asks for it.
    struct Export {
        Workspace workspace;
        Case study;
        std::vector<Result> results;
        std::vector<Gaze> gaze;
        /// If it is set, the PDF is of this alone.
        std::optional<GazeExhibit> exhibit;

        [[nodiscard]] QString suggestedFileName() const;
    };
    [[nodiscard]] bool canExport() const {
        return current_.isOpen() && !current_.isAnalysing() && !current_.isLoadingGaze() && !gaze_.isBusy();
    }
    /// Of the gaze view while that is open, and otherwise of the case.
    [[nodiscard]] Export prepareExport() const;
    void exportReport(const Export& content, const QString& path);

    /// Calls `show` once the models have loaded.
    void fetchModelCard(const std::function<void(const ModelCard&)>& show);

Q_SIGNALS:
    /// The demo, importing or the problems.
    void changed();
    /// What is going on, or has just been done.
    void status(const QString& text);
    /// Something that the user asked for was not done.
    void failed(const QString& text);

private:
    using Import = std::function<ImportTally(const Workspace&, const Workspace::Progress&)>;

    void startExport(const QString& path, const std::function<Outcome<>()>& write);
    void switchTo(Workspace workspace);
    void startImport(Import import);
    void takeProgress(const ImportTally& tally);
    void finishImport(const ImportTally& tally);
    /// Rereads the worklist, and opens the case of `image` if one is given.
    void refresh(const std::string& image = {});
    [[nodiscard]] std::string currentImage() const;

    Workspace home_;
    Workspace workspace_;
    WorklistModel worklist_;
    CasePresenter current_;
    GazePresenter gaze_{current_};
    std::vector<ImportTally::Problem> problems_;
    int imports_ = 0;
    bool importHasShownCase_ = false;
    std::stop_source stopImport_;
    QElapsedTimer sinceRefresh_;

    JobQueue importing_;
    JobQueue reading_;
    JobQueue describing_;
    /// Never dropped.
    JobQueue saving_;
};

} // namespace arcuate
