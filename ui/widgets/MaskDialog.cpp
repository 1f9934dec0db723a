#include "widgets/MaskDialog.h"

#include "drawing/Viewport.h"
#include "widgets/Actions.h"
#include "widgets/Theme.h"
#include "wording/Wording.h"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

namespace arcuate {
namespace {

constexpr QSize thumbnailSize(196, 140);

void paintMasked(QPainter& painter, const QRectF& box, const Picture& picture, const Mask& mask) {
    const QRectF imageRect = fitIn(box, picture.aspect());
    picture.paint(painter, imageRect, imageRect, painter.device()->devicePixelRatioF());
    painter.setBrush(Qt::black);
    painter.setPen(darkColours.accent);
    for (const Region& region : mask) {
        painter.drawRect(regionIn(imageRect, region));
    }
}

class MaskCanvas : public QWidget {
public:
    MaskCanvas(ContactSheet& sheet, const QListWidget& pages) : sheet_(sheet), pages_(pages) {
        setCursor(Qt::CrossCursor);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), darkColours.canvas);
        if (const Picture* shown = picture()) {
            paintMasked(painter, room(), *shown, sheet_.mask());
            painter.setBrush(QColor(0, 0, 0, 140));
            painter.drawRect(drag_.value_or(QRectF()));
        }
    }

    void mousePressEvent(QMouseEvent* event) override { drag_ = QRectF(event->position(), QSizeF(0, 0)); }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (drag_) {
            drag_->setBottomRight(event->position());
            update();
        }
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override {
        const QRectF dragged = std::exchange(drag_, std::nullopt).value_or(QRectF()).normalized();
        if (const Picture* shown = picture()) {
            const QRectF image = fitIn(room(), shown->aspect());
            if (const QRectF box = (dragged & image).translated(-image.topLeft());
                std::min(box.width(), box.height()) > 2) {
                sheet_.addBox({.x = box.x() / image.width(),
                               .y = box.y() / image.height(),
                               .width = box.width() / image.width(),
                               .height = box.height() / image.height()});
            }
        }
        update();
    }

private:
    /// A drag can begin in the margin, and so cover the page's very edge.
    [[nodiscard]] QRect room() const { return rect().adjusted(14, 14, -14, -14); }

    [[nodiscard]] const Picture* picture() const {
        const int row = pages_.currentRow();
        return row >= 0 && row < std::ssize(sheet_.pages()) && !sheet_.pages()[row].picture.isNull()
                   ? &sheet_.pages()[row].picture
                   : nullptr;
    }

    ContactSheet& sheet_;
    const QListWidget& pages_;
    std::optional<QRectF> drag_;
};

} // namespace

MaskDialog::MaskDialog(Desk& desk, const std::vector<CaseId>& ids, bool again, QWidget* parent)
    : QDialog(parent), sheet_(desk, ids, again), progress_(makeLine(Text::Label, {}, "maskProgress")),
      canvas_(new MaskCanvas(sheet_, *pages_)) {
    setWindowTitle(tr("Mask what identifies the patient"));
    resize(screen()->availableSize() * 0.9);
    canvas_->setAccessibleName(tr("Page to mask"));
    pages_->setAccessibleName(tr("Contact sheet"));
    pages_->setViewMode(QListView::IconMode);
    pages_->setMovement(QListView::Static);
    pages_->setResizeMode(QListView::Adjust);
    pages_->setIconSize(thumbnailSize);
    connect(pages_, &QListWidget::currentRowChanged, canvas_, qOverload<>(&QWidget::update));
    connect(pages_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        sheet_.setIncluded(pages_->row(item), item->checkState() == Qt::Checked);
    });

    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const std::function<void()>& work) {
        QPushButton* button = makeButton(text, this, work);
        buttons->addWidget(button);
        return button;
    };
    undo_ = addButton(tr("&Remove the last box"), [this] { sheet_.removeLastBox(); });
    buttons->addStretch();
    addButton(tr("Cancel"), [this] { reject(); });
    verdicts_ = {addButton(tr("Leave out &all the rest"), [this] { sheet_.leaveOutRest(); }),
                 addButton(tr("&Leave these out"), [this] { sheet_.leaveOut(); }),
                 addButton(tr("&No ticked page identifies anyone"), [this] { sheet_.approve(); })};
    verdicts_.back()->setProperty("primary", true);

    auto* body = new QHBoxLayout;
    body->addWidget(canvas_, 3);
    body->addWidget(pages_, 2);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(progress_);
    layout->addWidget(
        makeLabel(Text::Note, tr("Drag over every name, ID, date and bar code. The boxes cover all pages of this "
                                 "layout, so look at each, and untick any that still tells who it is.")));
    layout->addLayout(body, 1);
    layout->addLayout(buttons);

    connect(&sheet_, &ContactSheet::changed, this, &MaskDialog::showSheet);
    connect(&sheet_, &ContactSheet::maskChanged, this, &MaskDialog::showMask);
    connect(&sheet_, &ContactSheet::finished, this, &QDialog::accept);
    connect(&sheet_, &ContactSheet::failed, this, &QDialog::reject);
    showSheet();
}

void MaskDialog::showSheet() {
    progress_->setText(sheet_.progress());
    pages_->clear();
    for (const auto& [page, picture, included] : sheet_.pages()) {
        auto* item = new QListWidgetItem(picture.isNull() ? tr("It does not open") : Wording::describe(page.image.eye));
        item->setSizeHint(thumbnailSize + QSize(34, 30));
        item->setCheckState(included ? Qt::Checked : Qt::Unchecked);
        pages_->addItem(item);
    }
    pages_->setCurrentRow(0);
    for (QPushButton* button : verdicts_) {
        button->setEnabled(pages_->count() > 0);
    }
    showMask();
}

void MaskDialog::showMask() {
    for (int row = 0; row < pages_->count(); ++row) {
        QPixmap thumbnail(thumbnailSize * devicePixelRatioF());
        thumbnail.setDevicePixelRatio(devicePixelRatioF());
        thumbnail.fill(Qt::transparent);
        if (const Picture& picture = sheet_.pages()[row].picture; !picture.isNull()) {
            QPainter painter(&thumbnail);
            paintMasked(painter, QRectF({}, thumbnailSize), picture, sheet_.mask());
        }
        QIcon plain(thumbnail);
        plain.addPixmap(thumbnail, QIcon::Selected);
        pages_->item(row)->setIcon(plain);
    }
    undo_->setEnabled(pages_->count() > 0 && !sheet_.mask().empty());
    canvas_->update();
}

} // namespace arcuate
