#pragma once

#include "clinical/Hanging.h"
#include "drawing/Overlays.h"
#include "drawing/Picture.h"
#include "drawing/Plate.h"
#include "drawing/Viewport.h"
#include "presenters/ReadyCase.h"
#include "workflow/JobQueue.h"
#include "workflow/Workspace.h"

#include <map>

namespace arcuate {

/// How the reader wants images shown. It carries over from case to case.
struct Display {
    Adjustments adjustments;
    Overlays overlays;
    bool linked = true;
    bool modelOutput = true;
    /// The experts' own, on each image that has some.
    bool gaze = true;
    bool annotations = true;
};

/// What hangs at one place.
struct Hung {
    /// Into the case's images; absent if the place is empty.
    std::optional<std::size_t> index;
    int frame = 0;
    /// The last frame stays in view until this one has come.
    int wantedFrame = 0;
    bool isTurning = false;
    /// Null while it loads, or if that failed.
    Picture picture;
    std::optional<Error> error;
    Viewport view;
    std::optional<Document> document;
    /// Of a PDF: the part of its page that was drawn again for the present zoom.
    Picture detail;
    Region detailRegion;
    /// Of the experts who read this very frame; bare if none did.
    Plate gaze;
};

/// What the reader's own work on a case does to the model's output.
struct Gate {
    /// Blind-first: scores, outlines, attention and gaze stay hidden.
    bool veiled = false;
    /// What was signed stands in for what the models make of it today.
    std::vector<Result> frozen;

    bool operator==(const Gate&) const = default;
};

/// The open case: what hangs where, how it is zoomed, and what the model made of it.
class CasePresenter : public QObject {
    Q_OBJECT

public:
    CasePresenter() = default;
    ~CasePresenter() override;

    /// Clears everything of the last case at once, and drops whatever was still on its way for it.
    void show(const Workspace& workspace, const ReadyCase& ready);
    void clear();

    [[nodiscard]] bool isOpen() const { return !study_.images.empty(); }
    /// Whether its results and pictures have all come, or failed.
    [[nodiscard]] bool isComplete() const;
    [[nodiscard]] CaseId id() const { return id_; }
    [[nodiscard]] const Case& study() const { return study_; }

    /// It is set before its case is shown, so that nothing slips through.
    void setGate(const Gate& gate);
    [[nodiscard]] bool isVeiled() const { return gate_.veiled; }
    [[nodiscard]] bool showsOpinions() const { return display_.modelOutput && !gate_.veiled; }

    /// Whether another workstation's report or annotations are in view, which pass the same gate.
    [[nodiscard]] bool showsExports() const;

    /// The one gate for model output: in step with the images, and empty while it is hidden or not yet there.
    [[nodiscard]] std::span<const Result> visibleResults() const;
    /// Null where the gate or the place gives none.
    [[nodiscard]] const Result* resultAt(Place place) const;
    /// For the research view alone: with the score, even where it is a starter model's of a real patient.
    [[nodiscard]] const Result* researchResultAt(Place place) const;
    /// Where the image at a place shows a known layout, of the eye that it is recorded as. It is no model's output.
    [[nodiscard]] std::optional<Sheet> sheetAt(Place place) const;
    /// Past the gate, for what tells nothing of the diagnosis: which retake to print, where the disc is, which eye it
    /// is.
    [[nodiscard]] const std::vector<Result>& resultsForLayout() const { return results_; }
    [[nodiscard]] std::optional<Region> discRegionAt(Place place) const;
    /// Unknown if the record and the picture disagree.
    [[nodiscard]] Eye orientationAt(Place place) const;

    /// Null while no case is open.
    [[nodiscard]] const Workspace* workspace() const { return workspace_ ? &*workspace_ : nullptr; }
    /// On all the case's images.
    [[nodiscard]] std::vector<Gaze> gaze() const { return gate_.veiled ? std::vector<Gaze>() : gaze_; }
    [[nodiscard]] std::vector<Gaze> gazeAt(Place place) const;
    void setGaze(const std::vector<Gaze>& gaze);
    [[nodiscard]] bool isAnalysing() const { return isOpen() && results_.empty() && !analysisError_; }
    [[nodiscard]] const std::optional<Error>& analysisError() const { return analysisError_; }

    [[nodiscard]] const Hung& at(Place place) const { return hung_.at(std::to_underlying(place)); }
    /// Null if the place is empty.
    [[nodiscard]] const Image* imageAt(Place place) const;
    /// Whether the place shows a photograph other than the one that stands for its eye.
    [[nodiscard]] bool showsRetake(Place place) const;
    /// Whether some image of the case has to share its place.
    [[nodiscard]] bool hasHiddenImages() const;
    /// Null until it has loaded, which happens only if there are hidden images.
    [[nodiscard]] QImage thumbnail(std::size_t index) const;

    /// Brings an image to its place.
    void hang(std::size_t index);
    void showFrame(Place place, int frame);
    void stepFrame(Place place, int steps) { showFrame(place, at(place).wantedFrame + steps); }

    /// The opposite place follows if views are linked; photographs follow mirrored, as the eyes are.
    void moveView(Place place, const Viewport& view);
    void setView(Place place, const Viewport& view);
    void resetViews();
    /// Asks for `area` of the place's page at `pageSize` pixels, if it is a PDF and that is finer than its picture.
    void sharpen(Place place, QSize pageSize, QRect area);

    [[nodiscard]] const Display& display() const { return display_; }
    void setDisplay(const Display& display);

    /// From now on, every unsigned score is shown at this prevalence; with none, at its model's own.
    void setPrevalence(std::optional<double> prevalence);
    [[nodiscard]] std::optional<double> chosenPrevalence() const { return prevalence_; }
    /// What the reader set, or else what the open case was scored at.
    [[nodiscard]] std::optional<double> prevalence() const;

Q_SIGNALS:
    void prevalenceSet();
    /// Anything but zoom, pan and sharpness.
    void changed();
    void viewChanged();

private:
    Hung& hungAt(Place place) { return hung_.at(std::to_underlying(place)); }
    void put(Place place, std::optional<std::size_t> index);
    void takeFrame(Place place, int frame, const Outcome<LoadedFrame>& loaded);
    void turnToWantedFrame(Place place);
    [[nodiscard]] bool hides(const Image& image) const { return image.ownExport && !showsOpinions(); }
    void rehangExports();
    void takeResults(const Outcome<std::vector<Result>>& results);
    void deriveResults();

    void loadThumbnails();
    void drawGaze(Place place);
    [[nodiscard]] const Result* resultAt(Place place, const std::vector<Result>& results) const;

    std::optional<Workspace> workspace_;
    CaseId id_ = 0;
    Case study_;
    Gate gate_;
    std::vector<Result> analysed_;
    /// At the reader's prevalence, or as they were signed.
    std::vector<Result> researchResults_;
    /// The same, fit for the clinic.
    std::vector<Result> results_;
    std::vector<Gaze> gaze_;

    std::optional<Error> analysisError_;
    std::array<Hung, allPlaces.size()> hung_;

    std::map<std::size_t, QImage> thumbnails_;
    bool readerHasHung_ = false;
    Display display_;
    std::optional<double> prevalence_;

    std::array<JobQueue, allPlaces.size()> frames_;
    JobQueue analysis_;

    std::array<JobQueue, allPlaces.size()> details_;
};

} // namespace arcuate
