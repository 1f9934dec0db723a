#include "presenters/CasePresenter.h"

#include "review/GazeReview.h"

#include <algorithm>

namespace arcuate {
namespace {

constexpr int thumbnailSide = 160;

QImage loadThumbnail(const Workspace& workspace, const Image& image) {
    return workspace.document(image)
        .and_then([](const Document& document) { return document.decode(0, thumbnailSide); })
        .transform([](const cv::Mat& rgb) {
            return toQImage(rgb).scaled(thumbnailSide, thumbnailSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        })
        .value_or(QImage());
}

} // namespace

CasePresenter::~CasePresenter() {
    std::ranges::for_each(frames_, &JobQueue::dropAll);
    analysis_.dropAll();
}

void CasePresenter::clear() {
    std::ranges::for_each(frames_, &JobQueue::dropAll);
    analysis_.dropAll();
    std::ranges::for_each(details_, &JobQueue::dropAll);
    workspace_.reset();
    id_ = 0;
    study_ = {};
    analysed_.clear();
    results_.clear();
    researchResults_.clear();
    gaze_.clear();
    analysisError_.reset();
    hung_ = {};

    thumbnails_.clear();
    readerHasHung_ = false;
    Q_EMIT changed();
}

void CasePresenter::show(const Workspace& workspace, const ReadyCase& ready) {
    if (isOpen()) {
        clear();
    }
    workspace_ = workspace;
    id_ = ready.file.id;
    study_ = ready.file.study;
    gaze_ = ready.file.gaze;
    analysed_ = ready.results;
    deriveResults();
    if (analysed_.empty()) {
        analysis_.start([workspace, file = ready.file] { return workspace.results(file); },
                        [this](const Outcome<std::vector<Result>>& results) { takeResults(results); });
    }
    for (const Place place : allPlaces) {
        const std::optional<std::size_t> index = defaultImage(study_, results_, place);
        if (const auto loaded = index ? ready.frames.find(*index) : ready.frames.end();
            loaded != ready.frames.end() && !hides(study_.images[loaded->first])) {
            hungAt(place) = {.index = index, .picture = loaded->second.picture, .document = loaded->second.document};
            drawGaze(place);
        } else {
            put(place, index);
        }
    }
    if (hasHiddenImages()) {
        loadThumbnails();
    }
    Q_EMIT changed();
}

void CasePresenter::takeResults(const Outcome<std::vector<Result>>& results) {
    if (results) {
        analysed_ = *results;
        deriveResults();
    } else {
        analysisError_ = results.error();
    }
    // Only now is it known which retake is the clearest.
    for (const Place place : allPlaces) {
        if (const auto best = defaultImage(study_, results_, place); !readerHasHung_ && best != at(place).index) {
            put(place, best);
        }
    }
    Q_EMIT changed();
}

void CasePresenter::put(Place place, std::optional<std::size_t> index) {
    Hung& hung = hungAt(place);
    hung = {.index = index, .view = hung.view};
    details_.at(std::to_underlying(place)).dropAll();
    frames_.at(std::to_underlying(place)).dropAll();
    drawGaze(place);
    if (!index || !workspace_) {
        return;
    }
    if (hides(study_.images[*index])) {
        hung.error = fail(Fault::ReportVeiled).error();
        return;
    }
    frames_.at(std::to_underlying(place))
        .start([workspace = *workspace_, image = study_.images[*index]] { return loadFirstFrame(workspace, image); },
               [this, place](const Outcome<LoadedFrame>& loaded) { takeFrame(place, 0, loaded); });
}

void CasePresenter::takeFrame(Place place, int frame, const Outcome<LoadedFrame>& loaded) {
    Hung& hung = hungAt(place);
    hung = {.index = hung.index,
            .frame = frame,
            .wantedFrame = hung.wantedFrame,
            .picture = loaded ? loaded->picture : Picture(),
            .error = loaded ? std::nullopt : std::optional(loaded.error()),
            .view = hung.view,
            .document = loaded ? loaded->document : hung.document};
    details_.at(std::to_underlying(place)).dropAll();
    drawGaze(place);
    turnToWantedFrame(place);
    Q_EMIT changed();
}

void CasePresenter::turnToWantedFrame(Place place) {
    // One at a time, so that a slider skips the frames that it has passed.
    if (Hung& hung = hungAt(place);
        hung.document && hung.wantedFrame != hung.frame && !std::exchange(hung.isTurning, true)) {
        frames_.at(std::to_underlying(place))
            .start([document = *hung.document, frame = hung.wantedFrame] { return loadFrame(document, frame); },
                   [this, place, frame = hung.wantedFrame](const Outcome<LoadedFrame>& loaded) {
                       takeFrame(place, frame, loaded);
                   });
    }
}

void CasePresenter::rehangExports() {
    for (const Place place : allPlaces) {
        const std::optional<Error>& error = at(place).error;
        if (const Image* image = imageAt(place);
            image != nullptr && hides(*image) != (error && error->fault == Fault::ReportVeiled)) {
            put(place, at(place).index);
        }
    }
}

bool CasePresenter::showsExports() const {
    return showsOpinions() && std::ranges::any_of(study_.images, &Image::ownExport);
}

void CasePresenter::loadThumbnails() {
    for (std::size_t index = 0; workspace_ && index < study_.images.size(); ++index) {
        // Behind the analysis, so that they never delay a picture that the reader asked for.
        analysis_.start(
            [workspace = *workspace_, image = study_.images[index]] { return loadThumbnail(workspace, image); },
            [this, index](const QImage& image) {
                thumbnails_[index] = image;
                Q_EMIT changed();
            });
    }
}

std::span<const Result> CasePresenter::visibleResults() const {
    return showsOpinions() ? results_ : std::span<const Result>();
}

const Result* CasePresenter::resultAt(Place place, const std::vector<Result>& results) const {
    const Hung& hung = at(place);
    // Only a file's first frame is scored.
    return hung.index && hung.frame == 0 && !results.empty() ? &results[*hung.index] : nullptr;
}

const Result* CasePresenter::resultAt(Place place) const {
    return visibleResults().empty() ? nullptr : resultAt(place, results_);
}

const Result* CasePresenter::researchResultAt(Place place) const {
    return visibleResults().empty() ? nullptr : resultAt(place, researchResults_);
}

std::optional<Sheet> CasePresenter::sheetAt(Place place) const {
    const Result* result = resultAt(place, results_);
    std::optional<Sheet> sheet = result != nullptr ? result->sheet : std::nullopt;
    if (sheet) {
        sheet->eye = result->orientation(imageAt(place)->eye);
    }
    return sheet;
}

std::vector<Gaze> CasePresenter::gazeAt(Place place) const {
    const Image* image = imageAt(place);
    return image != nullptr && !gate_.veiled ? gazeOn(gaze_, *image, at(place).frame) : std::vector<Gaze>();
}

void CasePresenter::setGaze(const std::vector<Gaze>& gaze) {
    if (std::exchange(gaze_, gaze) != gaze) {
        std::ranges::for_each(allPlaces, [this](Place place) { drawGaze(place); });
        Q_EMIT changed();
    }
}

void CasePresenter::setGate(const Gate& gate) {
    if (std::exchange(gate_, gate) != gate && isOpen()) {
        deriveResults();
        rehangExports();
        std::ranges::for_each(allPlaces, [this](Place place) { drawGaze(place); });
        Q_EMIT changed();
    }
}

bool CasePresenter::isComplete() const {
    return isOpen() && !isAnalysing() && std::ranges::all_of(hung_, [](const Hung& hung) {
               return !hung.index || hung.error || (!hung.picture.isNull() && hung.frame == hung.wantedFrame);
           });
}

std::optional<Region> CasePresenter::discRegionAt(Place place) const {
    const Result* result = resultAt(place, results_);
    return result != nullptr && result->disc ? std::optional(result->attention.region) : std::nullopt;
}

Eye CasePresenter::orientationAt(Place place) const {
    const Eye recorded = at(place).index ? imageAt(place)->eye : Eye::Unknown;
    const Result* result = resultAt(place, results_);
    return result != nullptr ? result->orientation(recorded) : recorded;
}

void CasePresenter::drawGaze(Place place) {
    Plate& plate = hungAt(place).gaze = {};
    if (const GazeGroup experts = expertsOf(gazeAt(place)); !experts.recordings.empty()) {
        plate = GazeReview{.aspect = imageAt(place)->aspect(), .shown = experts}.plates(GazeView::Heatmap).front();
        plate.legend = experts.legend();
    }
}

const Image* CasePresenter::imageAt(Place place) const {
    const std::optional<std::size_t> index = at(place).index;
    return index ? &study_.images[*index] : nullptr;
}

bool CasePresenter::showsRetake(Place place) const {
    const Image* image = imageAt(place);
    return image != nullptr && image->kind == ImageKind::Fundus && place != Place::FullWidth &&
           at(place).index != defaultImage(study_, results_, place);
}

bool CasePresenter::hasHiddenImages() const {
    return std::ranges::count_if(hung_, [](const Hung& hung) { return hung.index.has_value(); }) <
           std::ssize(study_.images);
}

QImage CasePresenter::thumbnail(std::size_t index) const {
    const auto found = thumbnails_.find(index);
    return found == thumbnails_.end() || hides(study_.images[index]) ? QImage() : found->second;
}

void CasePresenter::hang(std::size_t index) {
    const Place place = placeOf(study_.images.at(index));
    if (at(place).index != index) {
        readerHasHung_ = true;
        put(place, index);
        Q_EMIT changed();
    }
}

void CasePresenter::showFrame(Place place, int frame) {
    if (const Image* image = imageAt(place);
        image != nullptr && frame >= 0 && frame < image->frames && !hides(*image)) {
        hungAt(place).wantedFrame = frame;
        turnToWantedFrame(place);
        Q_EMIT changed();
    }
}

void CasePresenter::moveView(Place place, const Viewport& view) {
    if (display_.linked && opposite(place) != place) {
        const Viewport& before = at(place).view;
        Viewport& other = hungAt(opposite(place)).view;
        QPointF shift = view.centre - before.centre;
        if (place == Place::RightPhotograph || place == Place::LeftPhotograph) {
            shift.rx() *= -1;
        }
        const double zoom = std::clamp(other.zoom * view.zoom / before.zoom, 1.0, Viewport::mostZoom);
        other = view.zoom == 1 ? view : Viewport{.zoom = zoom, .centre = other.centre + shift};
    }
    setView(place, view);
}

void CasePresenter::setView(Place place, const Viewport& view) {
    hungAt(place).view = view;
    Q_EMIT viewChanged();
}

void CasePresenter::resetViews() {
    for (Hung& hung : hung_) {
        hung.view = {};
    }
    Q_EMIT viewChanged();
}

void CasePresenter::sharpen(Place place, QSize pageSize, QRect area) {
    const Hung& hung = at(place);
    if (!hung.document || !hung.document->isPdf() || pageSize.width() <= hung.picture.size().width()) {
        return;
    }
    const QSizeF page = pageSize;
    const Region region{.x = area.x() / page.width(),
                        .y = area.y() / page.height(),
                        .width = area.width() / page.width(),
                        .height = area.height() / page.height()};
    JobQueue& queue = details_.at(std::to_underlying(place));
    queue.dropAll();
    if (region == hung.detailRegion && !hung.detail.isNull() && hung.detail.size() == area.size()) {
        return;
    }
    queue.start(
        [document = *hung.document, frame = hung.frame, pageSize, area] {
            return document.renderDetail(frame, pageSize.width(), area).transform([](const cv::Mat& rgb) {
                return Picture(rgb);
            });
        },
        [this, place, region](const Outcome<Picture>& detail) {
            // On failure the coarser picture stays.
            hungAt(place).detail = detail.value_or(Picture());
            hungAt(place).detailRegion = region;
            Q_EMIT viewChanged();
        });
}

void CasePresenter::setDisplay(const Display& display) {
    display_ = display;
    rehangExports();
    Q_EMIT changed();
}

void CasePresenter::setPrevalence(std::optional<double> prevalence) {
    prevalence_ = prevalence;
    deriveResults();
    Q_EMIT prevalenceSet();
    Q_EMIT changed();
}

std::optional<double> CasePresenter::prevalence() const {
    if (results_.empty()) {
        return prevalence_;
    }
    // A report's model may have another, which its own score states.
    return std::ranges::max(results_, {},
                            [](const Result& result) { return std::pair(result.disc.has_value(), !result.withheld); })
        .prevalence;
}

void CasePresenter::deriveResults() {
    researchResults_.clear();
    for (const Result& result : analysed_) {
        researchResults_.push_back(result.atPrevalence(prevalence_.value_or(result.prevalence)));
    }
    if (!gate_.frozen.empty()) {
        std::vector<Result> frozen;
        for (const Image& image : study_.images) {
            // Only a colleague's report can have joined the case since.
            const auto found = std::ranges::find(gate_.frozen, image.hash, &Result::image);
            frozen.push_back(
                found != gate_.frozen.end() ? *found : Result{.image = image.hash, .withheld = Withheld::OwnExport});
        }
        // A score for research only was never signed, so the research view has today's.
        for (auto&& [then, now] : std::views::zip(frozen, researchResults_)) {
            then = then.withheld == Withheld::ResearchOnly && now.starter ? now : then;
        }
        researchResults_ = std::move(frozen);
    }
    results_ = forClinic(study_, researchResults_);
}

} // namespace arcuate
