#include "widgets/GazeViewer.h"

#include "widgets/PlatePanel.h"
#include "widgets/Theme.h"
#include "widgets/Timeline.h"
#include "wording/Wording.h"

#include <QToolButton>

#include <ranges>

namespace arcuate {

GazeViewer::GazeViewer(Session& session, const Actions& actions)
    : gaze_(session.gaze()), caption_(makeCaption("gazeCaption")), timeline_(new Timeline(actions.replay)),
      panels_{new PlatePanel(session.current()), new PlatePanel(session.current())} {

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(2, 4, 4, 0);
    heading->setSpacing(20);
    heading->addWidget(caption_, 1);
    for (const auto& [action, text] :
         {std::pair(actions.gazeOfNextImage, tr("Next image")), {actions.gazeView, tr("Back to the case")}}) {
        heading->addWidget(linkFor(action, text));
    }
    auto* tabs = new QHBoxLayout;
    tabs->setSpacing(2);
    for (QAction* action : actions.gazeViews) {
        tabs->addWidget(tabFor(action));
    }
    tabs->addStretch();
    for (PlatePanel* panel : panels_) {
        plates_->addWidget(panel, 1);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addLayout(heading);
    layout->addLayout(tabs);
    layout->addLayout(plates_, 1);
    layout->addWidget(timeline_);
    connect(&gaze_, &GazePresenter::changed, this, &GazeViewer::refresh);
    connect(timeline_, &Timeline::moved, this, [this] { panels_.front()->showUntil(timeline_->timeMs()); });
}

ImageCanvas& GazeViewer::canvas() const {
    return panels_.front()->canvas();
}

void GazeViewer::refresh() {
    const std::vector<Plate>& plates = gaze_.plates();
    caption_->setText(Wording::caption(gaze_.image()));
    for (const auto [index, panel] : std::views::enumerate(panels_)) {
        panel->setPlate(gaze_.place(), index < std::ssize(plates) ? plates[index] : Plate());
        panel->setVisible(index < std::ssize(plates));
    }
    timeline_->setScanpath(plates.empty() ? Scanpath() : plates.front().scanpath);
    arrange();
}

void GazeViewer::arrange() {
    const bool wide = gaze_.review().aspect > static_cast<double>(width()) / std::max(1, height() - 100);
    plates_->setDirection(wide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void GazeViewer::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

} // namespace arcuate
