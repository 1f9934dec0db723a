#pragma once

#include "imaging/Crop.h"
#include "presenters/ReadingPresenter.h"

namespace arcuate {

/// One eye's image of the open case beside that of another visit, or flickering with it.
class FollowUpPresenter : public QObject {
    Q_OBJECT

public:
    FollowUpPresenter(Desk& desk, CasePresenter& current, const ReadingPresenter& reading);
    ~FollowUpPresenter() override;

    [[nodiscard]] bool isOpen() const { return open_; }
    /// Against the patient's first visit that has such an image.
    void open();
    void close();

    [[nodiscard]] const std::vector<OtherVisit>& visits() const { return reading_.file().otherVisits; }
    /// Null if there is no other visit.
    [[nodiscard]] const OtherVisit* baselineVisit() const;
    [[nodiscard]] CasePresenter& baseline() { return baseline_; }
    void chooseBaseline(CaseId id);
    void stepBaseline(int steps);

    [[nodiscard]] Place place() const { return place_; }
    void setPlace(Place place);

    [[nodiscard]] bool flickers() const { return flickers_; }
    void setFlicker(bool on);
    /// The other visit's photograph as it lies under the open case's; null unless they have been registered.
    [[nodiscard]] const Picture& aligned() const { return aligned_; }
    /// Why there is no flicker, or that it is on its way; empty if there is.
    [[nodiscard]] QString flickerObstacle() const;

    [[nodiscard]] std::vector<Trend> trends() const;

Q_SIGNALS:
    void changed();

private:
    void followCase();
    void registerIfReady();
    void link(const CasePresenter& from, CasePresenter& to, const Placement& placement);

    Desk& desk_;
    CasePresenter& current_;
    const ReadingPresenter& reading_;
    CasePresenter baseline_;
    bool open_ = false;
    bool flickers_ = false;
    bool linking_ = false;
    Place place_ = Place::RightPhotograph;
    /// The pair that the registration is of, or is being worked out for.
    std::string pair_;
    std::optional<Outcome<Placement>> registration_;
    Picture aligned_;
    JobQueue registering_;
};

} // namespace arcuate
