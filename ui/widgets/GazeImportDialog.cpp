#include "widgets/GazeImportDialog.h"

#include "widgets/StagePreview.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>

namespace arcuate {
namespace {

constexpr int largestScreenSide = 20'000;

QLabel* makeCaption(const QString& text) {
    QLabel* label = makeLabel(Text::Body, text);
    label->setWordWrap(false);
    return label;
}

} // namespace

GazeImportDialog::GazeImportDialog(const Subject& subject, const QString& path, QWidget* parent)
    : RecordingDialog(subject, parent), import_(path, subject.picture.aspect()) {
    setWindowTitle(tr("Import gaze"));
    resize(QSize(1060, 700).boundedTo(parent->size()));
    auto* body = new QVBoxLayout;
    body->addLayout(makeChoices(path));
    body->addWidget(new StagePreview(import_, subject.picture), 1);
    body->addLayout(makePlacement());
    setBody(body);
    connect(&import_, &GazeImport::changed, this, &GazeImportDialog::follow);
    follow();
}

QLayout* GazeImportDialog::makeChoices(const QString& path) {
    recording_->setAccessibleName(tr("Recording"));
    connect(recording_, &QComboBox::currentIndexChanged, &import_, &GazeImport::choose);
    for (const auto& [box, name] :
         {std::pair(screenWidth_, tr("Screen width")), {screenHeight_, tr("Screen height")}}) {
        box->setAccessibleName(name);
        box->setRange(0, largestScreenSide);
        box->setSpecialValueText(tr("unknown"));
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        connect(box, &QSpinBox::valueChanged, this, [this] {
            const QSize size(screenWidth_->value(), screenHeight_->value());
            import_.setScreen(size.isEmpty() ? std::nullopt : std::optional(size));
        });
    }
    auto* size = new QHBoxLayout(screen_);
    size->setContentsMargins(12, 0, 0, 0);
    for (QWidget* part :
         QWidgetList{makeCaption(tr("Screen, in pixels")), screenWidth_, makeCaption(tr("×")), screenHeight_}) {
        size->addWidget(part);
    }
    auto* row = new QHBoxLayout;
    row->addWidget(makeCaption(fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 300)));
    row->addWidget(recording_, 1);
    row->addWidget(screen_);
    return row;
}

QLayout* GazeImportDialog::makePlacement() {
    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(Text::Note, tr("Drag the image to where it lay, and scroll to resize it.")), 1);
    for (const auto& [name, field] : {std::pair(tr("Left"), &Region::x),
                                      {tr("Top"), &Region::y},
                                      {tr("Width"), &Region::width},
                                      {tr("Height"), &Region::height}}) {
        auto* box = new QDoubleSpinBox;
        box->setAccessibleName(name);
        box->setRange(-400, 400);
        box->setDecimals(1);
        box->setSuffix(tr("%"));
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, field](double percent) {
            Region image = import_.staged().value_or(Staged()).image;
            image.*field = percent / 100;
            import_.place(image);
        });
        placement_.emplace_back(box, field);
        row->addWidget(makeCaption(name));
        row->addWidget(box);
    }
    auto* fit = new QPushButton(tr("Fit and centre"));
    fit->setAutoDefault(false);
    connect(fit, &QPushButton::clicked, this, [this] { import_.place(std::nullopt); });
    row->addWidget(fit);
    return row;
}

void GazeImportDialog::follow() {
    if (recording_->count() == 0) {
        const QSignalBlocker quiet(recording_);
        recording_->addItems(import_.recordingNames());
    }
    recording_->setEnabled(recording_->count() > 1);
    screen_->setVisible(import_.isOnScreen());
    if (const auto pixels = import_.screen(); pixels && !screenWidth_->hasFocus() && !screenHeight_->hasFocus()) {
        const std::array quiet{QSignalBlocker(screenWidth_), QSignalBlocker(screenHeight_)};
        screenWidth_->setValue(pixels->width());
        screenHeight_->setValue(pixels->height());
    }
    const Region image =
        import_.staged().transform([](const Staged& staged) { return staged.image; }).value_or(Region());
    for (const auto& [box, field] : placement_) {
        const QSignalBlocker quiet(box);
        box->setEnabled(import_.staged().has_value());
        box->setValue(100 * image.*field);
    }
    setRecording(import_.filledIn(blank()), import_.status(), import_.hasProblem());
}

} // namespace arcuate
