#include "presenters/FollowUpPresenter.h"

#include "imaging/Registration.h"
#include "wording/Wording.h"

#include <QScopedValueRollback>

namespace arcuate {

FollowUpPresenter::FollowUpPresenter(Desk& desk, CasePresenter& current, const ReadingPresenter& reading)
    : desk_(desk), current_(current), reading_(reading) {
    const auto placement = [this] {
        return registration_ ? registration_->value_or(Placement::eye()) : Placement::eye();
    };
    connect(&current, &CasePresenter::changed, this, &FollowUpPresenter::followCase);
    connect(&reading, &ReadingPresenter::changed, this, &FollowUpPresenter::followCase);
    connect(&baseline_, &CasePresenter::changed, this, &FollowUpPresenter::registerIfReady);
    connect(&current, &CasePresenter::viewChanged, this, [this, placement] { link(current_, baseline_, placement()); });
    connect(&baseline_, &CasePresenter::viewChanged, this,
            [this, placement] { link(baseline_, current_, placement().inv()); });
}

FollowUpPresenter::~FollowUpPresenter() {
    registering_.dropAll();
}

void FollowUpPresenter::open() {
    if (open_ || !current_.isOpen()) {
        return;
    }
    const auto* const shown =
        std::ranges::find_if(allPlaces, [this](Place place) { return current_.at(place).index.has_value(); });
    place_ = *shown == Place::FullWidth ? Place::RightPhotograph : *shown;
    open_ = true;
    if (!visits().empty()) {
        const auto first = std::ranges::find_if(
            visits(), [this](const OtherVisit& visit) { return defaultImage(visit.study, {}, place_).has_value(); });
        chooseBaseline((first == visits().end() ? visits().front() : *first).id);
    }
    Q_EMIT changed();
}

void FollowUpPresenter::close() {
    if (std::exchange(open_, false)) {
        flickers_ = false;
        baseline_.clear();
        Q_EMIT changed();
    }
}

void FollowUpPresenter::followCase() {
    if (!current_.isOpen()) {
        close();
    }
    if (!open_) {
        return;
    }
    // A visit that has left this patient must leave the screen.
    if (const OtherVisit* visit = baselineVisit();
        baseline_.isOpen() && (visit == nullptr || visit->study != baseline_.study())) {
        baseline_.clear();
    }
    Display display = current_.display();
    display.modelOutput = display.gaze = display.linked = false;
    baseline_.setDisplay(display);
}

const OtherVisit* FollowUpPresenter::baselineVisit() const {
    const auto found = std::ranges::find(visits(), baseline_.id(), &OtherVisit::id);
    return found == visits().end() ? nullptr : &*found;
}

void FollowUpPresenter::chooseBaseline(CaseId id) {
    if (const auto visit = std::ranges::find(visits(), id, &OtherVisit::id);
        visit != visits().end() && id != baseline_.id()) {
        baseline_.show(desk_.workspace(), {.file = {.id = id, .study = visit->study}});
        desk_.save([id](const Workspace& workspace) { return workspace.log(Deed::Viewed, Matter::WholeCase, id); });
        followCase();
        Q_EMIT current_.viewChanged();
    }
}

void FollowUpPresenter::stepBaseline(int steps) {
    const std::ptrdiff_t count = std::ssize(visits());
    if (count > 0) {
        const std::ptrdiff_t index = std::ranges::find(visits(), baseline_.id(), &OtherVisit::id) - visits().begin();
        chooseBaseline(visits()[(index + steps + count) % count].id);
    }
}

void FollowUpPresenter::setPlace(Place place) {
    place_ = place;
    registerIfReady();
    Q_EMIT current_.viewChanged();
}

void FollowUpPresenter::setFlicker(bool on) {
    flickers_ = on;
    Q_EMIT changed();
}

void FollowUpPresenter::registerIfReady() {
    const Hung& now = current_.at(place_);
    const Hung& then = baseline_.at(place_);
    const bool ready =
        open_ && !now.picture.isNull() && !then.picture.isNull() && current_.imageAt(place_)->kind == ImageKind::Fundus;
    const std::string pair = ready ? current_.imageAt(place_)->hash + baseline_.imageAt(place_)->hash : std::string();
    if (std::exchange(pair_, pair) != pair) {
        registering_.dropAll();
        registration_.reset();
        aligned_ = {};
        if (ready) {
            registering_.start(
                [today = now.picture.pixels(), other = then.picture.pixels()] {
                    const Outcome<Placement> found = registerPhotographs(today, other);
                    return std::pair(found, found ? Picture(arcuate::aligned(other, *found, today.size())) : Picture());
                },
                [this](const auto& answer) {
                    std::tie(registration_, aligned_) = answer;
                    Q_EMIT current_.viewChanged();
                    Q_EMIT changed();
                });
        }
    }
    Q_EMIT changed();
}

void FollowUpPresenter::link(const CasePresenter& from, CasePresenter& to, const Placement& placement) {
    if (open_ && !linking_ && current_.display().linked) {
        const QScopedValueRollback guard(linking_, true);
        const Viewport& view = from.at(place_).view;
        const Point centre = mapped(placement, Point{.x = view.centre.x(), .y = view.centre.y()});
        const double scale = view.zoom == 1 ? 1 : std::hypot(placement(0, 0), placement(0, 1));
        const Viewport linked{.zoom = std::clamp(view.zoom / scale, 1.0, Viewport::mostZoom),
                              .centre = {centre.x, centre.y}};
        to.setView(place_, linked);
    }
}

QString FollowUpPresenter::flickerObstacle() const {
    const Image* now = current_.imageAt(place_);
    if (now == nullptr || now->kind != ImageKind::Fundus || baseline_.imageAt(place_) == nullptr) {
        return tr("Flicker needs a photograph of this eye from both visits.");
    }
    if (!registration_) {
        return tr("Matching the vessels…");
    }
    return registration_->has_value() ? QString() : Wording::describe(registration_->error());
}

std::vector<Trend> FollowUpPresenter::trends() const {
    return open_ && reading_.isOpen() ? trendsOf(visits(), reading_.file().study, reading_.reading())
                                      : std::vector<Trend>();
}

} // namespace arcuate
