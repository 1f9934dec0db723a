#pragma once

#include "presenters/Session.h"
#include "widgets/Actions.h"
#include "widgets/ImageCanvas.h"

#include <QBoxLayout>
#include <QLabel>

namespace arcuate {

class PlatePanel;
class Timeline;

/// The middle of the gaze view: the choice of view, its one or two plates, and the scanpath's timeline.
class GazeViewer : public QWidget {
    Q_OBJECT

public:
    GazeViewer(Session& session, const Actions& actions);

    [[nodiscard]] ImageCanvas& canvas() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    /// Above each other or side by side, whichever draws them larger.
    void arrange();

    const GazePresenter& gaze_;
    QLabel* caption_;
    QBoxLayout* plates_ = new QVBoxLayout;
    Timeline* timeline_;
    std::array<PlatePanel*, 2> panels_;
};

} // namespace arcuate
