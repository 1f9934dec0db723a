#pragma once

#include "presenters/BackgroundAnalysis.h"
#include "presenters/Exports.h"
#include "presenters/FollowUpPresenter.h"
#include "presenters/Intake.h"
#include "presenters/ModelCard.h"
#include "presenters/Records.h"
#include "presenters/Sketcher.h"

#include "dicom/Dicom.h"
#include "presenters/Courier.h"
#include "presenters/Reception.h"
#include <set>

namespace arcuate {

/// One window's work. It holds the other presenters, keeps them in step with the archive, and moves between cases.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Workspace home, const AnalysisOptions& options = {});
    /// Waits for whatever is being saved or exported.
    ~Session() override;

    [[nodiscard]] Desk& desk() { return desk_; }
    [[nodiscard]] WorklistModel& worklist() { return worklist_; }
    [[nodiscard]] Intake& intake() { return intake_; }
    [[nodiscard]] Courier& courier() { return courier_; }
    [[nodiscard]] Reception& reception() { return reception_; }
    [[nodiscard]] BackgroundAnalysis& background() { return background_; }
    [[nodiscard]] CasePresenter& current() { return current_; }
    [[nodiscard]] ReadingPresenter& reading() { return reading_; }
    [[nodiscard]] Sketcher& sketcher() { return sketcher_; }
    [[nodiscard]] GazePresenter& gaze() { return gaze_; }
    [[nodiscard]] FollowUpPresenter& followUp() { return followUp_; }
    [[nodiscard]] Records& records() { return records_; }
    [[nodiscard]] Exports& exports() { return exports_; }

    /// The case that is open, or is being opened; 0 if none.
    [[nodiscard]] CaseId chosen() const { return chosen_; }
    /// -1 if there is none, or the worklist hides it.
    [[nodiscard]] int currentRow() const { return worklist_.rowOf(chosen_); }
    [[nodiscard]] bool canStep(int rows) const { return worklist_.hasIndex(currentRow() + rows, 0); }
    void step(int rows);
    void select(int row);
    void openCase(CaseId id);

    [[nodiscard]] bool hasLoaded() const { return hasLoaded_; }
    /// Whether the worklist has been read, and shows all that this window has written.
    [[nodiscard]] bool isUpToDate() const { return hasLoaded_ && !refreshing_ && !reloading_; }
    /// Whether the case that a step would go to is waiting in memory.
    [[nodiscard]] bool hasNextReady() const;

    /// The worklist has shown these rows, and so their scores if it has any.
    void noteRowsShown(int first, int last);

    /// Calls `show` once the models have loaded.
    void fetchModelCard(const std::function<void(const ModelCard&)>& show);
    void fetchHeader(const Image& image, const std::function<void(const std::vector<dicom::Attribute>&)>& show);
    /// Of one case, unless `id` is 0.
    void fetchLog(CaseId id, const std::function<void(const std::vector<LogEntry>&)>& show);

Q_SIGNALS:
    /// Another case is chosen, or the worklist has loaded.
    void changed();

private:
    void connectParts();
    void restart(CaseId reopen);
    void refresh();
    void takeChanges(Outcome<std::vector<WorklistModel::Entry>> changes);
    void choose(CaseId id);
    /// Reads the chosen case, or else the case of the image, and shows it.
    void reload(const std::string& image = {}, const std::function<void()>& then = {});
    void present(const ReadyCase& ready);
    void prefetch();
    void followDisplay();
    [[nodiscard]] const CaseSummary* next() const;

    Desk desk_;
    WorklistModel worklist_;
    Intake intake_{desk_};
    Courier courier_{desk_};
    Reception reception_{desk_};
    BackgroundAnalysis background_{desk_, worklist_};
    CasePresenter current_;
    ReadingPresenter reading_{desk_, current_};
    Sketcher sketcher_{reading_, current_};
    GazePresenter gaze_{current_};
    FollowUpPresenter followUp_{desk_, current_, reading_};
    Records records_{desk_, current_, reading_, gaze_};
    Exports exports_{desk_, current_, reading_, gaze_};

    CaseId chosen_ = 0;
    int direction_ = 1;
    bool hasLoaded_ = false;
    bool refreshing_ = false;
    bool refreshAgain_ = false;
    bool reloading_ = false;
    std::optional<Fault> lastFault_;
    std::optional<ReadyCase> ready_;
    /// A case that could not be fetched ahead, as it then was.
    std::pair<CaseId, std::int64_t> unfetchable_;
    bool fetching_ = false;
    std::set<CaseId> scoresShown_;
    QTimer poll_;
    JobQueue listing_;
    JobQueue opening_;
    JobQueue ahead_;
    JobQueue describing_;
};

} // namespace arcuate
