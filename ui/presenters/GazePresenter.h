#pragma once

#include "presenters/CasePresenter.h"
#include "report/GazePages.h"

namespace arcuate {

/// The gaze view: one image of the open case, whose gaze is shown on it, and which model's attention.
class GazePresenter : public QObject {
    Q_OBJECT

public:
    explicit GazePresenter(CasePresenter& current);
    ~GazePresenter() override;

    /// Borrowed gaze and the research view start off, for every image.
    void open(Place place);
    void openNextImage();
    void close();
    [[nodiscard]] bool isOpen() const { return !image_.hash.empty(); }
    [[nodiscard]] Place place() const { return place_; }
    [[nodiscard]] const Image& image() const { return image_; }
    [[nodiscard]] const CasePresenter& current() const { return current_; }
    /// Whether something of it is still on its way.
    [[nodiscard]] bool isBusy() const { return awaitingFoi_ || awaitingReferences_; }

    /// The image's own, then the borrowed.
    [[nodiscard]] const std::vector<GazeGroup>& groups() const { return groups_; }
    /// -1 if none is shown.
    [[nodiscard]] int shownGroup() const;
    void showGroup(int index);
    void showNextToArrive() { showsNextToArrive_ = true; }
    /// The recording that is shown, if that is one alone and this image's own.
    [[nodiscard]] const Gaze* removable() const;

    [[nodiscard]] GazeView view() const { return view_; }
    void setView(GazeView view);

    /// Whether the image is a report that the FOI ViT can read in place of the usual model.
    [[nodiscard]] bool offersFoi() const;
    [[nodiscard]] bool usesFoi() const { return usesFoi_; }
    void useFoi(bool on);
    /// Whether the chosen model's score is for research only.
    [[nodiscard]] bool offersResearch() const;
    [[nodiscard]] bool inResearch() const { return research_; }
    void setResearch(bool on);
    /// As far as it may be shown; null while it is hidden or not yet there.
    [[nodiscard]] const Result* result() const { return result_ ? &*result_ : nullptr; }

    [[nodiscard]] const GazeReview& review() const { return review_; }
    /// If the view lacks something, one bare plate that says what.
    [[nodiscard]] const std::vector<Plate>& plates() const { return plates_; }
    [[nodiscard]] GazeExhibit exhibit() const;

    /// A recording for this image, with no reader or scanpath yet. Its `reference` is set if it could serve as one.
    [[nodiscard]] Gaze blankRecording() const;

Q_SIGNALS:
    void changed();
    void failed(const Error& error);

private:
    void followCase();
    void fetchForSheet(const Workspace& workspace, const Sheet& sheet);
    void chooseGroup();
    void refresh();
    [[nodiscard]] std::optional<Result> chosenResult() const;
    [[nodiscard]] QString lack() const;

    CasePresenter& current_;
    Place place_ = Place::FullWidth;
    Image image_;
    int frame_ = 0;
    GazeView view_ = GazeView::Heatmap;
    bool usesFoi_ = false;
    bool research_ = false;
    bool showsNextToArrive_ = false;
    bool awaitingFoi_ = false;
    bool awaitingReferences_ = false;
    std::vector<Gaze> references_;
    std::optional<Workspace::FoiReading> foi_;
    std::optional<Result> result_;
    std::vector<GazeGroup> groups_;
    GazeReview review_;
    std::vector<Plate> plates_;
    JobQueue fetching_;
};

} // namespace arcuate
