#include "presenters/Autosaver.h"

#include "wording/Wording.h"

namespace arcuate {
namespace {

constexpr std::chrono::milliseconds typingPause(400);
constexpr std::chrono::milliseconds retryPause(2000);

} // namespace

Autosaver::Autosaver(Desk& desk) : desk_(desk) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &Autosaver::flush);
}

Autosaver::~Autosaver() {
    flush();
}

void Autosaver::saveSoon(const CaseFile& file) {
    Workspace workspace = desk_.workspace();
    workspace.setReader(file.reader);
    Entry& entry = entries_.try_emplace(keyOf(file), workspace, DraftWrite(), std::make_shared<Stored>(file.revision))
                       .first->second;
    const BlindReading* blind = file.ownBlindReading();
    entry.write = {.id = file.id,
                   .study = file.study,
                   .draft = file.draft,
                   .blind = blind != nullptr ? std::optional(blind->reading) : std::nullopt};
    entry.dirty = true;
    if (!pause_.isActive()) {
        pause_.start(typingPause);
    }
    Q_EMIT desk_.status(tr("Saving…"));
}

void Autosaver::saveNow(const CaseFile& file, const std::function<void(const Outcome<std::int64_t>&)>& done) {
    saveSoon(file);
    start(keyOf(file), done);
}

void Autosaver::flush() {
    for (const auto& [key, entry] : entries_) {
        if (entry.dirty && !entry.isStale()) {
            start(key);
        }
    }
}

void Autosaver::start(const Key& key, const std::function<void(const Outcome<std::int64_t>&)>& done) {
    Entry& entry = entries_.at(key);
    entry.dirty = false;
    ++entry.queued;
    const auto revision = std::make_shared<std::int64_t>();
    desk_.save(
        [workspace = entry.workspace, write = entry.write, stored = entry.stored, revision](const Workspace&) {
            return workspace
                .write([&](WriteTransaction& records) {
                    return Stored{.revision = saveDraft(records, write, stored->revision), .tick = records.tick()};
                })
                .transform([&](const Stored& now) {
                    *stored = now;
                    *revision = now.revision;
                });
        },
        [this, key, done, revision](const Outcome<>& saved) {
            finish(key, saved);
            if (done) {
                done(saved.transform([&] { return *revision; }));
            }
        });
}

void Autosaver::finish(const Key& key, const Outcome<>& saved) {
    Entry& entry = entries_.at(key);
    --entry.queued;
    entry.error = saved ? std::nullopt : std::optional(saved.error());
    if (!saved && saved.error().fault == Fault::CaseGone) {
        entry.error.reset();
        Q_EMIT desk_.failed(tr("Your last change was not saved. %1").arg(Wording::describe(saved.error())));
    } else if (!saved) {
        entry.dirty = true;
        pause_.start(retryPause);
    }
    const bool stale = entry.isStale() && entry.queued == 0;
    if (!isBusy()) {
        Q_EMIT desk_.status(saved && problem().isEmpty() ? tr("Saved.") : tr("Not saved."));
    }
    Q_EMIT changed();
    if (stale) {
        Q_EMIT wentStale();
    }
}

std::optional<Draft> Autosaver::reconcile(CaseFile& file) {
    const auto found = entries_.find(keyOf(file));
    if (found == entries_.end()) {
        return std::nullopt;
    }
    const Entry& entry = found->second;
    const bool stale = entry.isStale();
    if (entry.queued == 0 &&
        (stale ? file.revision != entry.stored->revision : !entry.dirty && file.touched >= entry.stored->tick)) {
        const std::optional<Draft> displaced = stale ? std::optional(entry.write.draft) : std::nullopt;
        entries_.erase(found);
        Q_EMIT changed();
        return displaced;
    }
    std::map<std::string, Marks> storedMarks = std::exchange(file.draft, entry.write.draft).reading.marks;
    file.draft.reading.marks.merge(storedMarks);
    if (entry.write.blind && file.ownBlindReading() == nullptr) {
        file.blindReadings.push_back(
            {.reader = file.reader, .study = entry.write.study, .reading = *entry.write.blind});
    }
    return std::nullopt;
}

bool Autosaver::isBusy() const {
    return std::ranges::any_of(entries_ | std::views::values,
                               [](const Entry& entry) { return !entry.error && (entry.dirty || entry.queued > 0); });
}

QString Autosaver::problem() const {
    for (const Entry& entry : entries_ | std::views::values) {
        if (entry.error) {
            return (entry.isStale()
                        ? tr("The reading of %1 is not saved. %2 Open the case to choose which version stands.")
                        : tr("The reading of %1 is not saved yet. %2 Keep this window open: it goes on trying."))
                .arg(Wording::caseName(entry.write.study), Wording::describe(*entry.error));
        }
    }
    return {};
}

} // namespace arcuate
