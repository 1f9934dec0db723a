#include "presenters/Session.h"

#include "archive/Cases.h"
#include "wording/Wording.h"

namespace arcuate {
namespace {

/// How soon the window shows what another window, or the command line, has done.
constexpr std::chrono::milliseconds pollInterval(1000);
constexpr int mostLogEntries = 5000;

} // namespace

Session::Session(Workspace home, const AnalysisOptions& options) : desk_(std::move(home), options) {
    connectParts();
    poll_.start(pollInterval);
    refresh();
    // A crash may have cut a deletion short.
    desk_.save([](const Workspace& workspace) { return workspace.purge(); }, [](const Outcome<>&) {});
}

Session::~Session() {
    for (JobQueue* queue : {&listing_, &opening_, &ahead_, &describing_}) {
        queue->dropAll();
    }
}

void Session::connectParts() {
    connect(&poll_, &QTimer::timeout, &desk_, &Desk::reloadProfile);
    connect(&poll_, &QTimer::timeout, this, &Session::refresh);
    connect(&desk_, &Desk::wrote, this, &Session::refresh);
    connect(&reading_, &ReadingPresenter::signedReading, &courier_, &Courier::look);
    connect(&intake_, &Intake::imported, this, &Session::refresh);
    connect(&background_, &BackgroundAnalysis::analysed, this, &Session::refresh);
    connect(&desk_, &Desk::archiveChanged, this, [this] { restart(0); });
    connect(&desk_, &Desk::readerChanged, this, [this] { restart(chosen_); });
    connect(&desk_, &Desk::modelsChanged, this, [this] {
        // A clinic's own model carries the prevalence that it was calibrated to.
        current_.setPrevalence(std::nullopt);
        restart(chosen_);
    });
    connect(&current_, &CasePresenter::prevalenceSet, this, [this] {
        listing_.dropAll();
        refreshing_ = hasLoaded_ = false;
        refresh();
    });
    connect(&desk_, &Desk::profileChanged, this, &Session::followDisplay);
    connect(&current_, &CasePresenter::changed, this, &Session::followDisplay);
    connect(&intake_, &Intake::changed, this, &Session::followDisplay);
    connect(&worklist_, &WorklistModel::changed, this, &Session::prefetch);
    // Opening a file again is also how a damaged copy is repaired, so even the open case is loaded afresh.
    connect(&intake_, &Intake::wants, this, [this](CaseId id) {
        choose(0);
        openCase(id);
        refresh();
    });
    connect(&records_, &Records::follow, this, &Session::reload);
    connect(&reading_.autosaver(), &Autosaver::wentStale, this, [this] { reload(); });
    connect(&gaze_, &GazePresenter::failed, this, [this](const Error& error) { desk_.report(std::unexpected(error)); });
    connect(&gaze_, &GazePresenter::changed, this, [this] {
        if (gaze_.isOpen()) {
            followUp_.close();
        }
        if (gaze_.review().result) {
            reading_.noteSighting();
        }
    });
}

void Session::restart(CaseId reopen) {
    for (JobQueue* queue : {&listing_, &ahead_}) {
        queue->dropAll();
    }
    refreshing_ = hasLoaded_ = fetching_ = false;
    ready_.reset();
    unfetchable_ = {};
    scoresShown_.clear();
    choose(0);
    worklist_.clear();
    refresh();
    openCase(reopen);
}

void Session::refresh() {
    refreshAgain_ = std::exchange(refreshing_, true);
    if (refreshAgain_) {
        return;
    }
    listing_.start(
        [workspace = desk_.workspace(), since = hasLoaded_ ? worklist_.asOf() : 0,
         prevalence = current_.chosenPrevalence()] {
            return std::make_shared<Outcome<std::vector<WorklistModel::Entry>>>(
                workspace.read(summariseCases, since, prevalence).transform(WorklistModel::withSearchText));
        },
        [this](const auto& changes) { takeChanges(std::move(*changes)); });
}

void Session::takeChanges(Outcome<std::vector<WorklistModel::Entry>> changes) {
    refreshing_ = false;
    const std::optional<Fault> fault = changes ? std::nullopt : std::optional(changes.error().fault);
    if (std::exchange(lastFault_, fault) != fault && !changes) {
        desk_.report(std::unexpected(changes.error()));
    }
    if (changes) {
        const bool touchesOpenCase = std::ranges::any_of(*changes, [this](const CaseSummary& each) {
            return each.id == reading_.file().id && each.touched > reading_.file().touched;
        });
        worklist_.take(std::move(*changes));
        if (touchesOpenCase && !reloading_) {
            reload();
        }
        if (!std::exchange(hasLoaded_, true)) {
            Q_EMIT changed();
        }
    }
    if (refreshAgain_) {
        refresh();
    }
}

void Session::step(int rows) {
    if (canStep(rows)) {
        direction_ = rows;
        select(currentRow() + rows);
    }
}

void Session::select(int row) {
    openCase(worklist_.caseAt(row).id);
}

void Session::choose(CaseId id) {
    opening_.dropAll();
    reloading_ = false;
    chosen_ = id;
    current_.clear();
    reading_.clear();
    worklist_.pin(id);
    Q_EMIT changed();
}

void Session::openCase(CaseId id) {
    if (id == chosen_) {
        return;
    }
    const std::optional<ReadyCase> ready =
        ready_ && ready_->file.id == id ? std::exchange(ready_, std::nullopt) : std::nullopt;
    choose(id);
    if (const CaseSummary* summary = worklist_.find(id);
        ready && summary != nullptr && ready->file.touched >= summary->touched) {
        present(*ready);
    } else {
        reload();
    }
    desk_.save([id](const Workspace& workspace) { return workspace.log(Deed::Viewed, Matter::WholeCase, id); });
}

void Session::reload(const std::string& image, const std::function<void()>& then) {
    if (chosen_ == 0) {
        return;
    }
    // If the case has joined another, its images lead there.
    const auto find = [image, id = chosen_, study = current_.study()](const ReadTransaction& records) {
        const CaseId led = caseOfImage(records, image);
        const CaseId home = led != 0 || study.images.empty() || hasImages(records, id)
                                ? led
                                : caseOfImage(records, study.images.front().hash);
        return std::pair(readCaseFile(records, home != 0 ? home : id), readProfile(records));
    };
    opening_.dropAll();
    reloading_ = true;
    opening_.start([workspace = desk_.workspace(), find] { return workspace.read(find); },
                   [this, then](const Outcome<std::pair<CaseFile, Profile>>& found) {
                       reloading_ = false;
                       if (!found) {
                           const bool deleted = found.error().fault == Fault::CaseGone && current_.isOpen();
                           choose(0);
                           desk_.report(deleted ? Outcome<>() : std::unexpected(found.error()));
                           return;
                       }
                       // Nothing may show before it is known whether this reader reads blind.
                       desk_.adoptIfUnread(found->second);
                       if (found->first.id != chosen_) {
                           choose(found->first.id);
                       }
                       present({.file = found->first});
                       if (then) {
                           then();
                       }
                   });
}

void Session::present(const ReadyCase& ready) {
    const CaseFile& file = ready.file;
    if (file.touched < reading_.file().touched) {
        return;
    }
    const bool sameImages = file.study == current_.study() && file.edition == reading_.file().edition;
    if (!sameImages && current_.isOpen()) {
        current_.clear();
    }
    reading_.take(file);
    sameImages ? current_.setGaze(file.gaze) : current_.show(desk_.workspace(), ready);
    if (const CaseSummary* summary = worklist_.find(file.id); summary != nullptr && summary->touched > file.touched) {
        reload();
    }
}

void Session::followDisplay() {
    using enum WorklistModel::Sight;
    const WorklistModel::Sight unhidden = desk_.reader().blindFirst ? SignedScores : AllScores;
    worklist_.setSight(desk_.isReady() && current_.display().modelOutput ? unhidden : NoScores);
    prefetch();
}

const CaseSummary* Session::next() const {
    return chosen_ != 0 && canStep(direction_) ? &worklist_.caseAt(currentRow() + direction_) : nullptr;
}

bool Session::hasNextReady() const {
    const CaseSummary* summary = next();
    return summary != nullptr && ready_ && ready_->file.id == summary->id && ready_->file.touched >= summary->touched;
}

void Session::prefetch() {
    const bool opening = chosen_ != 0 && !current_.isComplete();
    const CaseSummary* summary = opening || fetching_ || hasNextReady() ? nullptr : next();
    if (summary != nullptr && unfetchable_ != std::pair(summary->id, summary->touched)) {
        fetching_ = true;
        ready_.reset();
        ahead_.start([workspace = desk_.workspace(), id = summary->id] { return prepareCase(workspace, id); },
                     [this, tried = std::pair(summary->id, summary->touched)](const Outcome<ReadyCase>& ready) {
                         fetching_ = false;
                         ready_ = ready ? std::optional(*ready) : std::nullopt;
                         unfetchable_ = ready ? std::pair<CaseId, std::int64_t>() : tried;
                         prefetch();
                     });
    }
    background_.hold(opening || fetching_ || intake_.isBusy());
}

void Session::noteRowsShown(int first, int last) {
    std::vector<CaseId> ids;
    for (int row = std::max(first, 0); row <= last && row < worklist_.rowCount(); ++row) {
        if (const CaseId id = worklist_.caseAt(row).id; worklist_.scoreShownAt(row) && scoresShown_.insert(id).second) {
            ids.push_back(id);
        }
    }
    if (!ids.empty()) {
        desk_.save([ids](const Workspace& workspace) { return workspace.write(noteSightings, ids); });
    }
}

void Session::fetchModelCard(const std::function<void(const ModelCard&)>& show) {
    describing_.dropAll();
    describing_.start(
        [workspace = desk_.workspace()] {
            return workspace.analyser().transform([](const Analyser& analyser) { return ModelCard(analyser); });
        },
        [this, show](const Outcome<ModelCard>& card) { desk_.report(card.transform(show)); });
}

void Session::fetchHeader(const Image& image, const std::function<void(const std::vector<dicom::Attribute>&)>& show) {
    describing_.dropAll();
    describing_.start(
        [workspace = desk_.workspace(), image] {
            return workspace.document(image).and_then([](const Document& document) {
                return document.isDicom() ? dicom::listAttributes(document.bytes()) : fail(Fault::NoHeader);
            });
        },
        [this, show, id = chosen_](const Outcome<std::vector<dicom::Attribute>>& header) {
            if (id == chosen_) {
                desk_.report(header.transform(show));
            }
        });
}

void Session::fetchLog(CaseId id, const std::function<void(const std::vector<LogEntry>&)>& show) {
    describing_.dropAll();
    describing_.start([workspace = desk_.workspace(), id] { return workspace.read(readLog, id, mostLogEntries); },
                      [this, show](const Outcome<std::vector<LogEntry>>& log) { desk_.report(log.transform(show)); });
}

} // namespace arcuate
