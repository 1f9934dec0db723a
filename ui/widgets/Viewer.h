#pragma once

#include "widgets/Actions.h"
#include "widgets/ImagePanel.h"

#include <QListWidget>

namespace arcuate {

/// The case's images in their places, and thumbnails where they do not all fit.
class Viewer : public QWidget {
    Q_OBJECT

public:
    Viewer(Session& session, const Actions& actions);

    /// The panel last pointed at, or else the first that shows an image.
    [[nodiscard]] ImagePanel& activePanel() const;
    /// The same, but a report comes before a photograph that was not pointed at.
    [[nodiscard]] Place gazePlace() const;
    void zoomToDiscs();
    /// Gives the active panel the whole area, or gives it back.
    void toggleEnlarged();
    void restore();
    void stepFrame(int steps);
    /// Hangs the next image of the case that is not in view.
    void showNextImage();

private:
    void refresh();
    void refreshThumbnails();

    CasePresenter& presenter_;
    std::vector<ImagePanel*> panels_;
    std::vector<QWidget*> rows_;
    QListWidget* thumbnails_ = new QListWidget;
    std::optional<Place> enlarged_;
    std::size_t lastCycled_ = 0;
};

} // namespace arcuate
