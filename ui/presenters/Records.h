#pragma once

#include "archive/Images.h"
#include "presenters/GazePresenter.h"
#include "presenters/ReadingPresenter.h"

namespace arcuate {

/// Changes to what the open case is made of: its patient, eyes, images and gaze. All but deleting can be undone.
class Records : public QObject {
    Q_OBJECT

public:
    Records(Desk& desk, const CasePresenter& current, ReadingPresenter& reading, GazePresenter& gaze);

    /// The window then follows the first corrected image to its case.
    void correct(const std::vector<Correction>& corrections);
    /// Makes the photograph at a place stand for its eye.
    void choosePhotograph(Place place);

    /// Gives every case of one patient the details of the other.
    void merge(const Patient& from, const Patient& into);
    void keepApart(CaseId id);
    void deleteImages(const CaseFile& file, const std::vector<std::string>& hashes, const Desk::Done& done);

    /// Of another visit's images, those that may be shown with the open case: all but photographs.
    static std::vector<std::string> attachable(const Case& other);
    void setAttached(const std::vector<std::string>& hashes, bool attached);

    /// `done` hears whether it was stored.
    void attachGaze(const Gaze& gaze, const Desk::Done& done);
    void removeGaze(std::int64_t id);

Q_SIGNALS:
    /// Asks for the case of this image, and for `then` to be called once it is open.
    void follow(const std::string& image, const std::function<void()>& then);

private:
    void change(const std::string& image, const Desk::Write& write, const Desk::Write& undo = {});
    [[nodiscard]] std::string anchor() const;

    Desk& desk_;
    const CasePresenter& current_;
    ReadingPresenter& reading_;
    GazePresenter& gaze_;
};

} // namespace arcuate
