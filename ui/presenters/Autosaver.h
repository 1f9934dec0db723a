#pragma once

#include "archive/Readings.h"
#include "presenters/Desk.h"

#include <QTimer>

namespace arcuate {

/// Gets drafts into the archive. One that cannot be written stays here, whatever case is open, and is tried again.
class Autosaver : public QObject {
    Q_OBJECT

public:
    explicit Autosaver(Desk& desk);
    ~Autosaver() override;

    /// Saves the file's draft after a short pause, in which later changes replace it.
    void saveSoon(const CaseFile& file);
    /// `done` hears of the stored revision.
    void saveNow(const CaseFile& file, const std::function<void(const Outcome<std::int64_t>&)>& done = {});
    void flush();

    /// Lays on a file the reader's changes that it was read too early to have. If another window has written the
    /// draft in the meantime, that one stands, and the reader's own is returned.
    std::optional<Draft> reconcile(CaseFile& file);

    /// Whether something has yet to be written, and has not failed.
    [[nodiscard]] bool isBusy() const;
    /// Why something is unsaved; empty if nothing has failed.
    [[nodiscard]] QString problem() const;

Q_SIGNALS:
    void changed();
    void wentStale();

private:
    /// Only the writing thread touches it while a write is queued.
    struct Stored {
        std::int64_t revision = 0;
        std::int64_t tick = 0;
    };
    struct Entry {
        Workspace workspace;
        DraftWrite write;
        std::shared_ptr<Stored> stored;
        bool dirty = false;
        int queued = 0;
        std::optional<Error> error;

        [[nodiscard]] bool isStale() const { return error && error->fault == Fault::StaleDraft; }
    };
    using Key = std::tuple<QString, CaseId, ReaderId>;

    [[nodiscard]] Key keyOf(const CaseFile& file) const { return {desk_.workspace().folder(), file.id, file.reader}; }
    void start(const Key& key, const std::function<void(const Outcome<std::int64_t>&)>& done = {});
    void finish(const Key& key, const Outcome<>& saved);

    Desk& desk_;
    std::map<Key, Entry> entries_;
    QTimer pause_;
};

} // namespace arcuate
