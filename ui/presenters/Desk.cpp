#include "presenters/Desk.h"

#include "wording/Wording.h"
#include "workflow/OwnModels.h"

namespace arcuate {

Desk::Desk(Workspace home, AnalysisOptions options) : home_(std::move(home)), options_(std::move(options)) {
    options_.modelPaths.clear();
    reloadProfile();
}

void Desk::setDemo(bool on) {
    if (on || inDemo()) {
        demo_ = on ? std::optional(home_.scratch()) : std::nullopt;
        profile_ = {.readers = {{}}};
        reloadProfile();
        Q_EMIT status({});
        Q_EMIT archiveChanged();
        Q_EMIT profileChanged();
    }
}

void Desk::reloadProfile() {
    // A profile read before a write would undo, for a moment, what the reader has just chosen.
    reading_.dropAll();
    if (profileWrites_ == 0) {
        reading_.start([open = workspace()] { return open.read(readProfile); },
                       [this](const Outcome<Profile>& profile) {
                           if (profile) {
                               take(*profile);
                           }
                       });
    }
}

void Desk::adoptIfUnread(const Profile& profile) {
    if (!isReady()) {
        take(profile);
    }
}

void Desk::take(const Profile& profile) {
    if (workspace().reader() == Archive::lastReader) {
        inUse().setReader(profile.lastReader().id);
    }
    if (std::exchange(profile_, profile) != profile) {
        Q_EMIT profileChanged();
    }
}

void Desk::switchReader(ReaderId id) {
    if (id != reader().id) {
        inUse().setReader(id);
        set(Setting::LastReader, QString::number(id));
        Q_EMIT readerChanged();
        Q_EMIT profileChanged();
    }
}

void Desk::setBlindFirst(bool on) {
    changeProfile([on](const Workspace& open) { return open.write(arcuate::setBlindFirst, on); });
    Profile next = profile_;
    std::ranges::find(next.readers, reader().id, &ReaderProfile::id)->blindFirst = on;
    take(next);
}

void Desk::set(Setting setting, const QString& value) {
    changeProfile([setting, value](const Workspace& open) { return open.write(changeSetting, setting, value); });
}

void Desk::changeProfile(const Write& write, const Done& done) {
    ++profileWrites_;
    reading_.dropAll();
    saving_.start([open = workspace(), write] { return write(open).and_then([&] { return open.read(readProfile); }); },
                  [this, done, folder = workspace().folder()](const Outcome<Profile>& profile) {
                      if (--profileWrites_ == 0 && profile && folder == workspace().folder()) {
                          take(*profile);
                      }
                      const Outcome<> outcome = profile.transform([](const Profile&) {});
                      done ? done(outcome) : report(outcome);
                  });
}

void Desk::useModel(const QString& path) {
    changeProfile([path](const Workspace& open) { return keepModel(open, path); },
                  [this, path](const Outcome<>& kept) {
                      if (kept) {
                          inUse().setAnalyser(loadAnalyserInBackground(options_, workspace().folder()));
                          Q_EMIT modelsChanged();
                      }
                      report(kept, path.isEmpty() ? tr("The shipped models are in use.")
                                                  : tr("The model is in use, and kept in the archive."));
                  });
}

void Desk::save(const Write& write, const Done& done) {
    saving_.start([open = workspace(), write] { return write(open); },
                  [this, done](const Outcome<>& saved) {
                      done ? done(saved) : report(saved);
                      Q_EMIT wrote();
                  });
}

void Desk::report(const Outcome<>& outcome, const QString& success) {
    if (!outcome) {
        Q_EMIT failed(Wording::describe(outcome.error()));
    } else if (!success.isEmpty()) {
        Q_EMIT status(success);
    }
}

} // namespace arcuate
