#pragma once

#include "archive/Profile.h"
#include "workflow/JobQueue.h"
#include "workflow/Workspace.h"

namespace arcuate {

/// What every presenter shares: the archive in use, who is reading, the one queue of writes, and the status line.
class Desk : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(const Outcome<>&)>;
    using Write = std::function<Outcome<>(const Workspace&)>;

    /// The options are those that any model is loaded with later.
    explicit Desk(Workspace home, AnalysisOptions options = {});

    [[nodiscard]] const Workspace& workspace() const { return demo_ ? *demo_ : home_; }
    [[nodiscard]] bool inDemo() const { return demo_.has_value(); }
    /// The demo starts afresh, in an archive of its own.
    void setDemo(bool on);

    [[nodiscard]] const Profile& profile() const { return profile_; }
    [[nodiscard]] const ReaderProfile& reader() const { return profile_.reader(workspace().reader()); }
    /// Whether the profile has been read.
    [[nodiscard]] bool isReady() const { return reader().id != 0; }
    void reloadProfile();
    void adoptIfUnread(const Profile& profile);

    void switchReader(ReaderId id);
    void setBlindFirst(bool on);
    void set(Setting setting, const QString& value);
    /// For whatever else changes the readers or settings. `done` is called once the profile shows it.
    void changeProfile(const Write& write, const Done& done = {});
    /// An empty path goes back to the shipped models.
    void useModel(const QString& path);

    /// Writes run in order and are never dropped; closing waits for them. With no `done`, a failure is reported.
    void save(const Write& write, const Done& done = {});
    /// Says why not, or else the text if there is one.
    void report(const Outcome<>& outcome, const QString& success = {});

Q_SIGNALS:
    void archiveChanged();
    void readerChanged();
    void modelsChanged();
    void profileChanged();
    void wrote();
    /// What is going on, or has just been done.
    void status(const QString& text);
    /// Something that the user asked for was not done.
    void failed(const QString& text);

private:
    Workspace& inUse() { return demo_ ? *demo_ : home_; }
    void take(const Profile& profile);

    Workspace home_;
    std::optional<Workspace> demo_;
    AnalysisOptions options_;
    Profile profile_{.readers = {{}}};
    int profileWrites_ = 0;
    JobQueue reading_;
    JobQueue saving_;
};

} // namespace arcuate
