#include "presenters/Session.h"

#include "clinical/Codes.h"
#include "files/Files.h"
#include "gaze/Exports.h"
#include "wording/Wording.h"

#include <QRegularExpression>

namespace arcuate {
namespace {

constexpr qint64 millisecondsBetweenRefreshes = 1500;

} // namespace

Session::Session(Workspace home) : home_(std::move(home)), workspace_(home_) {
    const auto complain = [this](const Error& error) { Q_EMIT failed(Wording::describe(error)); };
    connect(&current_, &CasePresenter::failed, this, complain);
    connect(&gaze_, &GazePresenter::failed, this, complain);
    refresh();
}

Session::~Session() {
    stopImporting();
    importing_.dropAll();
}

void Session::switchTo(Workspace workspace) {
    stopImporting();
    importing_.dropAll();
    reading_.dropAll();
    imports_ = 0;
    importHasShownCase_ = false;
    workspace_ = std::move(workspace);
    current_.clear();
    worklist_.setCases({});
    refresh();
    Q_EMIT status({});
    Q_EMIT changed();
}

void Session::open(const QStringList& paths) {
    leaveDemo();
    startImport([paths](const Workspace& workspace, const Workspace::Progress& progress) {
        return workspace.import(paths, progress);
    });
    Q_EMIT status(tr("Opening…"));
}

void Session::openDemo() {
    switchTo(home_.scratch());
    startImport(&Workspace::importDemo);
    Q_EMIT status(tr("Drawing the demo's cases…"));
}

void Session::leaveDemo() {
    if (inDemo()) {
        switchTo(home_);
    }
}

void Session::stopImporting() {
    std::exchange(stopImport_, {}).request_stop();
}

void Session::startImport(Import import) {
    ++imports_;
    importing_.start([this, import = std::move(import), workspace = workspace_,
                      stop = stopImport_.get_token()](const JobQueue::Job& job) {
        const ImportTally whole = import(workspace, [&](const ImportTally& tally) {
            job.post([this, tally] { takeProgress(tally); });
            return !stop.stop_requested();
        });
        job.post([this, whole] { finishImport(whole); });
    });
    Q_EMIT changed();
}

void Session::takeProgress(const ImportTally& tally) {
    Q_EMIT status(tr("Opening… %1 of %2 files").arg(tally.done()).arg(tally.total));
    if (!importHasShownCase_ && !tally.firstAdded.empty()) {
        importHasShownCase_ = true;
        refresh(tally.firstAdded);
    } else if (sinceRefresh_.hasExpired(millisecondsBetweenRefreshes)) {
        refresh();
    }
}

void Session::finishImport(const ImportTally& tally) {
    --imports_;
    importHasShownCase_ = false;
    problems_.insert(problems_.end(), tally.problems.begin(), tally.problems.end());
    // With nothing new to show, show what was asked for.
    refresh(tally.added == 0 ? tally.firstDuplicate : std::string());

    QStringList facts{tr("Images added: %1").arg(tally.added)};
    if (tally.duplicates > 0) {
        facts << tr("Already in the archive: %1").arg(tally.duplicates);
    }
    if (!tally.problems.empty()) {
        facts << tr("Not opened: %1").arg(tally.problems.size());
    }
    if (tally.done() < tally.total) {
        facts << tr("Not reached before stopping: %1").arg(tally.total - tally.done());
    }
    Q_EMIT status(Wording::line(facts));
    if (tally.total == 0) {
        Q_EMIT failed(tr("That folder holds no files."));
    }
    Q_EMIT changed();
}

void Session::dismissProblems() {
    problems_.clear();
    Q_EMIT changed();
}

void Session::refresh(const std::string& image) {
    sinceRefresh_.start();
    reading_.start([workspace = workspace_] { return workspace.cases(); },
                   [this, image](const Outcome<std::vector<Case>>& cases) {
                       if (!cases) {
                           Q_EMIT failed(Wording::describe(cases.error()));
                           return;
                       }
                       worklist_.setCases(*cases);
                       const auto study = worklist_.caseOfImage(image.empty() ? currentImage() : image);
                       // Opening a file again is also how a damaged copy is repaired.
                       if (study && (*study != current_.study() || !image.empty())) {
                           current_.show(workspace_, *study);
                       }
                   });
}

std::string Session::currentImage() const {
    return current_.isOpen() ? current_.study().images.front().hash : std::string();
}

int Session::currentRow() const {
    return worklist_.rowOfImage(currentImage());
}

bool Session::canStep(int rows) const {
    return worklist_.hasIndex(currentRow() + rows, 0);
}

void Session::step(int rows) {
    if (canStep(rows)) {
        select(currentRow() + rows);
    }
}

void Session::select(int row) {
    if (worklist_.caseAt(row) != current_.study()) {
        current_.show(workspace_, worklist_.caseAt(row));
    }
}

void Session::correct(const std::vector<Correction>& corrections) {
    if (corrections.empty()) {
        return;
    }
    saving_.start([workspace = workspace_, corrections] { return workspace.correct(corrections); },
                  [this, image = corrections.front().after.hash, open = currentImage()](const Outcome<>& saved) {
                      if (saved) {
                          Q_EMIT status(tr("Saved."));
                      } else {
                          Q_EMIT failed(Wording::describe(saved.error()));
                      }
                      // The reader may have moved on meanwhile, and must not be pulled back.
                      refresh(currentImage() == open ? image : std::string());
                  });
}

void Session::choosePhotograph(Place place) {
    const Image* shown = current_.imageAt(place);
    std::vector<Correction> corrections;
    for (const Image& image : current_.study().images) {
        if (placeOf(image) == place && image.chosen != (&image == shown)) {
            corrections.push_back({.before = image, .after = image});
            corrections.back().after.chosen = !image.chosen;
        }
    }
    correct(corrections);
}

void Session::attachGaze(const Gaze& gaze, const std::function<void(const Outcome<>&)>& done) {
    saving_.start([workspace = workspace_, gaze] { return workspace.addGaze({&gaze, 1}); },
                  [this, done](const Outcome<>& saved) {
                      if (saved) {
                          Q_EMIT status(tr("Saved."));
                          gaze_.showNextToArrive();
                          current_.reloadGaze();
                      }
                      done(saved);
                  });
}

void Session::removeGaze(std::int64_t id) {
    saving_.start([workspace = workspace_, id] { return workspace.removeGaze(id); },
                  [this](const Outcome<>& removed) {
                      if (removed) {
                          Q_EMIT status(tr("Removed."));
                      } else {
                          Q_EMIT failed(Wording::describe(removed.error()));
                      }
                      current_.reloadGaze();
                  });
}

QString Session::Export::suggestedFileName() const {
    static const QRegularExpression unsafe(QStringLiteral("[^A-Za-z0-9]+"));
    const Visit visit = study.visit();
    const QString stem = QString::fromStdString((exhibit ? "gaze " + code(exhibit->image.eye) : "report") + " " +
                                                visit.patient.id.substr(0, 40) + " " + isoDate(visit.date));
    return stem.split(unsafe, Qt::SkipEmptyParts).join(u'-') + QStringLiteral(".pdf");
}

Session::Export Session::prepareExport() const {
    const std::span results = current_.visibleResults();
    return {.workspace = workspace_,
            .study = current_.study(),
            .results = {results.begin(), results.end()},
            .gaze = current_.display().gaze ? current_.gaze() : std::vector<Gaze>(),
            .exhibit = gaze_.isOpen() ? std::optional(gaze_.exhibit()) : std::nullopt};
}

void Session::startExport(const QString& path, const std::function<Outcome<>()>& write) {
    Q_EMIT status(tr("Exporting…"));
    saving_.start(write, [this, path](const Outcome<>& written) {
        Q_EMIT status(written ? tr("Exported to %1").arg(path) : QString());
        if (!written) {
            Q_EMIT failed(tr("It was not exported. %1").arg(Wording::describe(written.error())));
        }
    });
}

void Session::exportReport(const Export& content, const QString& path) {
    startExport(path, [content, path] {
        return content.exhibit ? content.workspace.exportGaze(content.study, *content.exhibit, path)
                               : content.workspace.exportReport(content.study, content.results, content.gaze, path);
    });
}

void Session::exportGaze(const std::vector<Gaze>& recordings, const QString& path) {
    std::vector<NamedScanpath> scanpaths;
    scanpaths.reserve(recordings.size());
    for (const Gaze& gaze : recordings) {
        const std::string name = std::format("{} {}: {}", code(gaze.source), scanpaths.size() + 1, gaze.reader);
        scanpaths.push_back({QString::fromStdString(name), gaze.scanpath});
    }
    startExport(path, [scanpaths, path] { return writeFile(path, formatScanpaths(scanpaths)); });
}

void Session::fetchModelCard(const std::function<void(const ModelCard&)>& show) {
    describing_.dropAll();
    describing_.start(
        [workspace = home_] {
            return workspace.analyser().transform([](const Analyser& analyser) { return ModelCard(analyser); });
        },
        [this, show](const Outcome<ModelCard>& card) {
            if (card) {
                show(*card);
            } else {
                Q_EMIT failed(Wording::describe(card.error()));
            }
        });
}

} // namespace arcuate
