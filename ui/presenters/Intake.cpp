#include "presenters/Intake.h"

#include "wording/Wording.h"
#include "workflow/DemoImport.h"

#include "workflow/Receiving.h"
#include <QSet>

namespace arcuate {
namespace {

using namespace std::chrono_literals;

QString summary(const ImportTally& tally) {
    QStringList facts{Intake::tr("Images added: %1").arg(tally.added)};
    if (tally.duplicates > 0) {
        facts << Intake::tr("Already in the archive: %1").arg(tally.duplicates);
    }
    if (!tally.problems.empty()) {
        facts << Intake::tr("Not opened: %1").arg(tally.problems.size());
    }
    if (tally.done() < tally.total) {
        facts << Intake::tr("Not reached before stopping: %1").arg(tally.total - tally.done());
    }
    return Wording::line(facts);
}

} // namespace

Intake::Intake(Desk& desk) : desk_(desk) {
    nextLook_.setSingleShot(true);
    connect(&nextLook_, &QTimer::timeout, this, &Intake::look);
    connect(&desk, &Desk::archiveChanged, this, [this] {
        abandon();
        Q_EMIT changed();
    });
    connect(&desk, &Desk::profileChanged, this, &Intake::followProfile);
}

Intake::~Intake() {
    abandon();
}

void Intake::abandon() {
    stop();
    importing_.dropAll();
    watching_.dropAll();
    watchedFolder_.clear();
    watch_.reset();
    imports_ = 0;
    hasShownCase_ = false;
}

void Intake::open(const QStringList& paths) {
    desk_.setDemo(false);
    start([paths](const Workspace& workspace, const ImportProgress& progress) {
        ImportTally tally = workspace.import(paths, progress);
        tally.failure = tally.total == 0 ? fail(Fault::FolderEmpty).error() : tally.failure;
        return tally;
    });
    Q_EMIT desk_.status(tr("Opening…"));
}

void Intake::openDemo() {
    desk_.setDemo(true);
    start(importDemo);
    Q_EMIT desk_.status(tr("Drawing the demo's cases…"));
}

void Intake::retrieve(const Node& node, const std::vector<RemoteStudy>& studies, bool shows) {
    const auto told = [shows](ImportTally tally) {
        tally.firstAdded = shows ? tally.firstAdded : 0;
        tally.firstDuplicate = shows ? tally.firstDuplicate : 0;
        return tally;
    };
    start([=, call = dicom::Call{.node = node, .station = desk_.profile().station, .stop = stop_.get_token()}](
              const Workspace& workspace, const ImportProgress& progress) {
        return told(arcuate::retrieve(workspace, call, studies,
                                      [&](const ImportTally& tally) { return progress(told(tally)); }));
    });
    Q_EMIT desk_.status(tr("Retrieving from %1…").arg(QString::fromStdString(node.name)));
}

void Intake::stop() {
    std::exchange(stop_, {}).request_stop();
}

void Intake::start(Import import) {
    ++imports_;
    importing_.start([this, import = std::move(import), workspace = desk_.workspace(),
                      stop = stop_.get_token()](const JobQueue::Job& job) {
        const ImportTally whole = import(workspace, [&](const ImportTally& tally) {
            job.post([this, tally] { takeProgress(tally); });
            return !stop.stop_requested();
        });
        job.post([this, whole] { finish(whole); });
    });
    Q_EMIT changed();
}

void Intake::takeProgress(const ImportTally& tally) {
    Q_EMIT desk_.status(tr("Opening… %1 of %2 files").arg(tally.done()).arg(tally.total));
    if (tally.firstAdded != 0 && !std::exchange(hasShownCase_, true)) {
        Q_EMIT wants(tally.firstAdded);
    }
}

void Intake::finish(const ImportTally& tally) {
    --imports_;
    problems_.append_range(tally.problems);
    // With nothing new to show, show what was asked for.
    if (!std::exchange(hasShownCase_, false) && tally.firstDuplicate != 0) {
        Q_EMIT wants(tally.firstDuplicate);
    }
    Q_EMIT imported();
    Q_EMIT desk_.status(summary(tally));
    if (tally.failure && tally.failure->fault != Fault::Cancelled) {
        desk_.report(std::unexpected(*tally.failure));
    }
    Q_EMIT changed();
}

void Intake::dismissProblems() {
    problems_.clear();
    Q_EMIT changed();
}

void Intake::watch(const QString& folder) {
    desk_.changeProfile([folder](const Workspace& workspace) {
        return (folder.isEmpty() ? Outcome<>() : FolderWatch::check(folder, workspace.folder())).and_then([&] {
            return workspace.write(changeSetting, Setting::WatchedFolder, folder);
        });
    });
}

void Intake::followProfile() {
    if (const QString folder = desk_.profile()[Setting::WatchedFolder];
        folder != std::exchange(watchedFolder_, folder)) {
        watching_.dropAll();
        watchFault_.reset();
        watch_ = folder.isEmpty() ? nullptr : std::make_shared<FolderWatch>(folder);
        look();
    }
}

void Intake::look() {
    if (!watch_) {
        return;
    }
    watching_.start([this, watch = watch_, workspace = desk_.workspace()](const JobQueue::Job& job) {
        QElapsedTimer clock;
        clock.start();
        const auto harvest = watch->look(workspace, [&](const ImportTally&) { return !job.isDropped(); });
        // A large folder, or files that keep failing, must not keep a core busy.
        const bool fruitful = harvest && harvest->tally.added > 0;
        job.post([this, harvest, rest = std::chrono::milliseconds(fruitful ? 0 : 9 * clock.elapsed())] {
            takeHarvest(harvest);
            nextLook_.start(std::clamp(rest, 1000ms, 60'000ms));
        });
    });
}

void Intake::takeHarvest(const Outcome<FolderWatch::Harvest>& harvest) {
    const std::optional<Fault> fault = harvest ? std::nullopt : std::optional(harvest.error().fault);
    if (std::exchange(watchFault_, fault) != fault && !harvest) {
        Q_EMIT desk_.failed(tr("The watched folder is not being imported. %1").arg(Wording::describe(harvest.error())));
    }
    if (!harvest || harvest->files.isEmpty()) {
        return;
    }
    // A file that was cut short has often only been paused.
    const QSet tried(harvest->files.begin(), harvest->files.end());
    std::erase_if(problems_, [&](const ImportTally::Problem& each) { return tried.contains(each.file); });
    problems_.append_range(harvest->tally.problems);
    Q_EMIT desk_.status(tr("Watched folder: %1").arg(summary(harvest->tally)));
    Q_EMIT imported();
    Q_EMIT changed();
}

} // namespace arcuate
