#include "presenters/Records.h"

#include "archive/Cases.h"
#include "archive/Patients.h"
#include "archive/Recordings.h"

namespace arcuate {
namespace {

std::vector<Correction> reversed(std::vector<Correction> corrections) {
    for (auto& [before, after] : corrections) {
        std::swap(before, after);
    }
    return corrections;
}

} // namespace

Records::Records(Desk& desk, const CasePresenter& current, ReadingPresenter& reading, GazePresenter& gaze)
    : desk_(desk), current_(current), reading_(reading), gaze_(gaze) {}

std::string Records::anchor() const {
    return current_.isOpen() ? current_.study().images.front().hash : std::string();
}

void Records::change(const std::string& image, const Desk::Write& write, const Desk::Write& undo) {
    reading_.autosaver().flush();
    desk_.save(write, [this, image, write, undo, open = current_.id()](const Outcome<>& saved) {
        desk_.report(saved, tr("Saved."));
        // The reader may have moved on meanwhile, and must not be pulled back.
        if (saved && current_.id() == open) {
            Q_EMIT follow(image, [this, image, write, undo] {
                if (undo) {
                    reading_.remember([this, image, undo] { change(image, undo); },
                                      [this, image, write] { change(image, write); });
                }
            });
        }
    });
}

void Records::correct(const std::vector<Correction>& corrections) {
    if (!corrections.empty()) {
        change(
            corrections.front().after.hash,
            [corrections](const Workspace& workspace) { return workspace.write(correctImages, corrections); },
            [corrections](const Workspace& workspace) {
                return workspace.write(correctImages, reversed(corrections));
            });
    }
}

void Records::choosePhotograph(Place place) {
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

void Records::merge(const Patient& from, const Patient& into) {
    const auto made = std::make_shared<std::vector<Correction>>();
    change(
        anchor(),
        [=](const Workspace& workspace) {
            return workspace.write([&](WriteTransaction& records) {
                *made = correctionsToMerge(records, from, into);
                correctImages(records, *made);
            });
        },
        [made](const Workspace& workspace) { return workspace.write(correctImages, reversed(*made)); });
}

void Records::keepApart(CaseId id) {
    const auto setting = [id](bool apart) {
        return [id, apart](const Workspace& workspace) { return workspace.write(setApart, id, apart); };
    };
    change(anchor(), setting(true), setting(false));
}

void Records::deleteImages(const CaseFile& file, const std::vector<std::string>& hashes, const Desk::Done& done) {
    reading_.autosaver().flush();
    desk_.save(
        [file, hashes](const Workspace& workspace) {
            return workspace.write(arcuate::deleteImages, file, hashes).and_then([&] { return workspace.purge(); });
        },
        [this, done](const Outcome<>& deleted) {
            Q_EMIT desk_.status(deleted ? tr("Deleted.") : QString());
            done(deleted);
        });
}

std::vector<std::string> Records::attachable(const Case& other) {
    std::vector<std::string> hashes;
    for (const Image& image : other.images) {
        if (image.kind != ImageKind::Fundus && !image.attached && !image.ownExport) {
            hashes.push_back(image.hash);
        }
    }
    return hashes;
}

void Records::setAttached(const std::vector<std::string>& hashes, bool attached) {
    const auto setting = [hashes, id = current_.id()](bool on) {
        return [=](const Workspace& workspace) {
            return workspace.write([&](WriteTransaction& records) {
                for (const std::string& hash : hashes) {
                    arcuate::setAttached(records, id, hash, on);
                }
            });
        };
    };
    change(anchor(), setting(attached), setting(!attached));
}

void Records::attachGaze(const Gaze& gaze, const Desk::Done& done) {
    desk_.save([gaze](const Workspace& workspace) { return workspace.write(addGaze, std::vector{gaze}); },
               [this, done](const Outcome<>& saved) {
                   if (saved) {
                       Q_EMIT desk_.status(current_.isVeiled()
                                               ? tr("Saved. It will show once you have entered your impression.")
                                               : tr("Saved."));
                       gaze_.showNextToArrive();
                   }
                   done(saved);
               });
}

void Records::removeGaze(std::int64_t id) {
    const auto setting = [id](bool removed) {
        return [id, removed](const Workspace& workspace) { return workspace.write(setGazeRemoved, id, removed); };
    };
    change(anchor(), setting(true), setting(false));
}

} // namespace arcuate
