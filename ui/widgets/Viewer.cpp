#include "widgets/Viewer.h"

#include "widgets/ToolRow.h"
#include "wording/Wording.h"

#include <QBoxLayout>

#include <ranges>

namespace arcuate {
namespace {

constexpr int spacing = 8;
constexpr QSize thumbnailSize(96, 56);

} // namespace

Viewer::Viewer(Session& session, const Actions& actions) : presenter_(session.current()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing / 2);
    const auto addRow = [&](std::initializer_list<Place> places, int stretch) {
        auto* row = new QHBoxLayout(rows_.emplace_back(new QWidget));
        row->setContentsMargins({});
        row->setSpacing(spacing);
        for (const Place place : places) {
            row->addWidget(panels_.emplace_back(new ImagePanel(session, place)), 1);
            connect(&panels_.back()->canvas(), &ImageCanvas::doubleClicked, this, &Viewer::toggleEnlarged);
        }
        layout->addWidget(rows_.back(), stretch);
    };
    addRow({Place::RightPhotograph, Place::LeftPhotograph}, 3);
    addRow({Place::RightReport, Place::LeftReport}, 2);
    addRow({Place::FullWidth}, 2);

    thumbnails_->setObjectName("thumbnails");
    thumbnails_->setAccessibleName(tr("All images of this case"));
    thumbnails_->setViewMode(QListView::IconMode);
    thumbnails_->setMovement(QListView::Static);
    thumbnails_->setWrapping(false);
    thumbnails_->setIconSize(thumbnailSize);
    thumbnails_->setSelectionMode(QAbstractItemView::NoSelection);
    thumbnails_->setFixedHeight(thumbnailSize.height() + 46);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(thumbnails_, signal, this, [this](const QModelIndex& index) { presenter_.hang(index.row()); });
    }
    layout->addWidget(thumbnails_);
    layout->addWidget(new ToolRow(session, actions));
    connect(&presenter_, &CasePresenter::changed, this, &Viewer::refresh);
}

ImagePanel& Viewer::activePanel() const {
    return *std::ranges::max(panels_, {}, [this](const ImagePanel* panel) {
        return std::tuple(enlarged_ == panel->place(), presenter_.imageAt(panel->place()) != nullptr,
                          panel->canvas().hasFocus());
    });
}

Place Viewer::gazePlace() const {
    const ImagePanel& active = activePanel();
    for (const Place place : {Place::RightReport, Place::LeftReport}) {
        if (!enlarged_ && !active.canvas().hasFocus() && presenter_.imageAt(place) != nullptr) {
            return place;
        }
    }
    return active.place();
}

void Viewer::zoomToDiscs() {
    for (const ImagePanel* panel : panels_) {
        panel->canvas().zoomToDisc();
    }
}

void Viewer::toggleEnlarged() {
    enlarged_ = enlarged_ ? std::nullopt : std::optional(activePanel().place());
    refresh();
}

void Viewer::restore() {
    enlarged_.reset();
    refresh();
}

void Viewer::stepFrame(int steps) {
    const ImagePanel* active = &activePanel();
    const ImagePanel* paged = std::ranges::max(panels_, {}, [&](const ImagePanel* panel) {
        const Image* image = presenter_.imageAt(panel->place());
        return std::pair(image != nullptr && image->frames > 1, panel == active);
    });
    presenter_.stepFrame(paged->place(), steps);
}

void Viewer::showNextImage() {
    const std::vector<Image>& images = presenter_.study().images;
    for (std::size_t tried = 0; tried < images.size(); ++tried) {
        lastCycled_ = (lastCycled_ + 1) % images.size();
        if (presenter_.at(placeOf(images[lastCycled_])).index != lastCycled_) {
            presenter_.hang(lastCycled_);
            return;
        }
    }
}

void Viewer::refresh() {
    if (!presenter_.isOpen()) {
        // The rows stay, empty, so that the window does not jump between two cases.
        enlarged_.reset();
        thumbnails_->clear();
        return;
    }
    for (ImagePanel* panel : panels_) {
        const Place place = panel->place();
        const bool rowHasImage = presenter_.at(place).index || presenter_.at(opposite(place)).index;
        panel->setVisible(enlarged_ ? enlarged_ == place : rowHasImage);
    }
    for (QWidget* row : rows_) {
        row->setVisible(!std::ranges::all_of(row->findChildren<ImagePanel*>(), &QWidget::isHidden));
    }
    refreshThumbnails();
}

void Viewer::refreshThumbnails() {
    thumbnails_->setVisible(presenter_.hasHiddenImages() && !enlarged_);
    if (!presenter_.hasHiddenImages()) {
        thumbnails_->clear();
        return;
    }
    for (const auto& [index, image] : std::views::enumerate(presenter_.study().images)) {
        if (index == thumbnails_->count()) {
            thumbnails_->addItem(image.ownExport && image.kind == ImageKind::Report ? Wording::describe(image.kind)
                                                                                    : Wording::describe(image.eye));
        }
        QListWidgetItem* item = thumbnails_->item(static_cast<int>(index));
        item->setSizeHint(thumbnailSize + QSize(16, 28));
        if (const QImage thumbnail = presenter_.thumbnail(index); item->icon().isNull() != thumbnail.isNull()) {
            item->setIcon(thumbnail.isNull() ? QIcon() : QPixmap::fromImage(thumbnail));
        }
        const bool hung = presenter_.imageAt(placeOf(image)) == &image;
        item->setBackground(hung ? palette().highlight() : QBrush());
    }
}

} // namespace arcuate
