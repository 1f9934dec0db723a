#include "presenters/GazePresenter.h"

#include "archive/Recordings.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

#include <algorithm>

namespace arcuate {

GazePresenter::GazePresenter(CasePresenter& current) : current_(current) {
    connect(&current, &CasePresenter::changed, this, &GazePresenter::followCase);
}

GazePresenter::~GazePresenter() {
    fetching_.dropAll();
}

void GazePresenter::close() {
    fetching_.dropAll();
    image_ = {};
    research_ = usesFoi_ = showsNextToArrive_ = awaitingFoi_ = awaitingReferences_ = false;
    references_.clear();
    foi_.reset();
    result_.reset();
    groups_.clear();
    review_ = {};
    plates_.clear();
    Q_EMIT changed();
}

void GazePresenter::open(Place place) {
    close();
    if (const Image* image = current_.imageAt(place)) {
        place_ = place;
        image_ = *image;
        frame_ = current_.at(place).frame;
        review_.aspect = image->aspect();
        followCase();
    }
}

void GazePresenter::openNextImage() {
    for (std::size_t step = 1; step < allPlaces.size(); ++step) {
        if (const Place next = allPlaces.at((std::to_underlying(place_) + step) % allPlaces.size());
            current_.at(next).index) {
            open(next);
            return;
        }
    }
}

void GazePresenter::followCase() {
    if (!isOpen()) {
        return;
    }
    const Image* image = current_.imageAt(place_);
    if (image == nullptr || *image != image_ || current_.at(place_).frame != frame_) {
        close();
        return;
    }
    if (const Picture& picture = current_.at(place_).picture; !picture.isNull()) {
        review_.aspect = picture.aspect();
    }
    if (const auto sheet = current_.sheetAt(place_); sheet && !review_.sheet) {
        review_.sheet = sheet;
        fetchForSheet(*current_.workspace(), *sheet);
    }
    const std::vector<Gaze> before = std::exchange(review_.own, current_.gazeAt(place_));
    if (review_.own != before && std::exchange(showsNextToArrive_, false) && !review_.own.empty()) {
        review_.shown = {.recordings = {review_.own.back()}};
    }
    refresh();
}

void GazePresenter::fetchForSheet(const Workspace& workspace, const Sheet& sheet) {
    awaitingReferences_ = awaitingFoi_ = true;
    const auto take = [this](bool& awaiting, auto& target, const auto& outcome) {
        awaiting = false;
        if (outcome) {
            target = *outcome;
        } else {
            Q_EMIT failed(outcome.error());
        }
        refresh();
    };
    fetching_.start([workspace, image = image_, sheet] { return workspace.read(referencesFor, image.hash, sheet); },
                    [this, take](const auto& references) { take(awaitingReferences_, references_, references); });
    fetching_.start([workspace, image = image_] { return workspace.readWithFoi(image); },
                    [this, take](const auto& reading) { take(awaitingFoi_, foi_, reading); });
}

int GazePresenter::shownGroup() const {
    const auto found = std::ranges::find(groups_, review_.shown);
    return found == groups_.end() ? -1 : static_cast<int>(found - groups_.begin());
}

void GazePresenter::showGroup(int index) {
    if (index >= -1 && index < std::ssize(groups_) && index != shownGroup()) {
        review_.shown = index < 0 ? GazeGroup() : groups_[index];
        refresh();
    }
}

const Gaze* GazePresenter::removable() const {
    const GazeGroup& shown = review_.shown;
    return shown.recordings.size() == 1 && !shown.borrowed ? &shown.recordings.front() : nullptr;
}

void GazePresenter::setView(GazeView view) {
    view_ = view;
    refresh();
}

bool GazePresenter::offersFoi() const {
    const Result* usual = current_.researchResultAt(place_);
    return foi_ && !foi_->result.withheld && usual != nullptr && usual->model != foi_->result.model;
}

void GazePresenter::useFoi(bool on) {
    usesFoi_ = on && offersFoi();
    refresh();
}

bool GazePresenter::offersResearch() const {
    const std::optional<Result> chosen = chosenResult();
    return chosen && chosen->isResearchOnly(image_);
}

void GazePresenter::setResearch(bool on) {
    research_ = on && offersResearch();
    refresh();
}

std::optional<Result> GazePresenter::chosenResult() const {
    const Result* usual = isOpen() ? current_.researchResultAt(place_) : nullptr;
    if (usual == nullptr) {
        return std::nullopt;
    }
    return usesFoi_ && foi_ ? foi_->result.atPrevalence(usual->prevalence) : *usual;
}

/// Borrowed gaze is shown only once the reader has chosen it.
void GazePresenter::chooseGroup() {
    groups_ = groupsOf(review_.own);
    const bool hasOwn = !groups_.empty();
    if (!current_.isVeiled()) {
        groups_.append_range(groupsOf(references_, true));
    }
    if (shownGroup() < 0) {
        review_.shown = hasOwn ? groups_.front() : GazeGroup();
    }
}

void GazePresenter::refresh() {
    if (!isOpen()) {
        return;
    }
    chooseGroup();
    result_ =
        chosenResult().transform([&](const Result& chosen) { return research_ ? chosen : chosen.forClinic(image_); });
    review_.result = result_ && !result_->withheld ? result_ : std::nullopt;
    review_.fixatedPatches = foi_ && !current_.isVeiled() ? foi_->patches : std::vector<Region>();
    review_.foiIsStarter = foi_ && foi_->result.starter;
    plates_ = review_.plates(view_);
    if (plates_.empty()) {
        plates_.push_back({.legend = lack()});
    }
    Q_EMIT changed();
}

QString GazePresenter::lack() const {
    if (current_.isVeiled()) {
        return tr("Blind-first: gaze and attention show once you have entered your impression.");
    }
    if (view_ == GazeView::FoiInput) {
        return isBusy() || current_.isAnalysing() ? tr("Analysing…")
                                                  : tr("The FOI ViT reads only reports of its own layout.");
    }
    if (view_ != GazeView::Attention && review_.shown.recordings.empty()) {
        return groups_.empty()
                   ? tr("No gaze is recorded on this image. Import an eye tracker's export, or record a pointer trace.")
                   : tr("No gaze is recorded on this image. Import or record some, or choose gaze from another report "
                        "in the list.");
    }
    if (result_ && result_->withheld) {
        return tr("There is no attention to show. %1").arg(Wording::describe(*result_->withheld));
    }
    if (!current_.display().modelOutput) {
        return tr("Model output is hidden. M shows it.");
    }
    return current_.isAnalysing() ? tr("Analysing…") : tr("No model has read this page.");
}

GazeExhibit GazePresenter::exhibit() const {
    return {.image = image_,
            .frame = frame_,
            .review = review_,
            .warning = result_ ? ScoreWording::eyeWarning(*result_, image_.eye) : QString()};
}

Gaze GazePresenter::blankRecording() const {
    const std::optional<Sheet>& sheet = review_.sheet;
    return {.image = image_.hash, .frame = frame_, .reference = sheet && isOneEye(sheet->eye) ? sheet : std::nullopt};
}

} // namespace arcuate
