#include "widgets/Actions.h"

#include "widgets/Theme.h"

#include <QFileDialog>

namespace arcuate {
namespace {

QString nameOf(const QAction& action) {
    return action.iconText().remove(u'…');
}

QAction* add(QMenu& menu, const QString& text, const QList<QKeySequence>& keys, const char* iconName = nullptr) {
    QAction* action = menu.addAction(text);
    action->setShortcuts(keys);
    action->setToolTip(QStringLiteral("%1 (%2)").arg(nameOf(*action), keys.first().toString(QKeySequence::NativeText)));
    if (iconName != nullptr) {
        action->setIcon(icon(QLatin1StringView(iconName)));
        action->setIconVisibleInMenu(false);
    }
    return action;
}

QAction* addSwitch(QMenu& menu, const QString& text, const QKeySequence& key) {
    QAction* action = add(menu, text, {key});
    action->setCheckable(true);
    return action;
}

} // namespace

Actions::Actions(QMenuBar& bar) {
    addFileMenu(*bar.addMenu(tr("&File")));
    addCaseMenu(*bar.addMenu(tr("&Case")));
    addViewMenu(*bar.addMenu(tr("&View")));
    addGazeMenu(*bar.addMenu(tr("&Gaze")));
    addModelMenu(*bar.addMenu(tr("&Model")));
}

void Actions::addFileMenu(QMenu& menu) {
    openFolder = add(menu, tr("&Open Study Folder…"), {Qt::CTRL | Qt::Key_O}, "open");
    openFiles = add(menu, tr("Open &Files…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O});
    stopOpening = add(menu, tr("&Stop Opening"), {Qt::CTRL | Qt::Key_Period});
    showProblems = add(menu, tr("Files &Not Opened…"), {Qt::CTRL | Qt::Key_L});
    demo = addSwitch(menu, tr("&Demo"), Qt::CTRL | Qt::Key_D);
    menu.addSeparator();
    exportReport = add(menu, tr("&Export Report…"), {Qt::CTRL | Qt::Key_E});
    menu.addSeparator();
    quit = add(menu, tr("&Quit"), {Qt::CTRL | Qt::Key_Q});
}

void Actions::addCaseMenu(QMenu& menu) {
    nextCase = add(menu, tr("&Next Case"), {Qt::Key_N, Qt::Key_PageDown}, "next");
    previousCase = add(menu, tr("&Previous Case"), {Qt::Key_P, Qt::Key_PageUp}, "previous");
    search = add(menu, tr("&Search"), {Qt::CTRL | Qt::Key_F});
    menu.addSeparator();
    editDetails = add(menu, tr("&Edit Patient and Eyes…"), {Qt::Key_E}, "edit");
    menu.addSeparator();
    nextImage = add(menu, tr("Show Another &Image"), {Qt::Key_I});
    usePhotograph = add(menu, tr("&Use This Retake for Its Eye"), {Qt::Key_U});
    nextFrame = add(menu, tr("Next Page or &Frame"), {Qt::Key_Period});
    previousFrame = add(menu, tr("Previous Page or F&rame"), {Qt::Key_Comma});
}

void Actions::addViewMenu(QMenu& menu) {
    modelOutput = addSwitch(menu, tr("&Model Output"), Qt::Key_M);
    outlines = addSwitch(menu, tr("Disc and &Cup Outlines"), Qt::Key_T);
    attention = addSwitch(menu, tr("&Attention"), Qt::Key_A);
    gazeOverlay = addSwitch(menu, tr("Experts' &Gaze"), Qt::Key_H);
    opacity.more = add(menu, tr("Stronger Overlay"), {Qt::Key_O});
    opacity.less = add(menu, tr("Fainter Overlay"), {Qt::SHIFT | Qt::Key_O});
    menu.addSeparator();
    redFree = addSwitch(menu, tr("&Red-Free"), Qt::Key_R);
    brightness.more = add(menu, tr("Brighter"), {Qt::Key_B});
    brightness.less = add(menu, tr("Darker"), {Qt::SHIFT | Qt::Key_B});
    contrast.more = add(menu, tr("More Contrast"), {Qt::Key_C});
    contrast.less = add(menu, tr("Less Contrast"), {Qt::SHIFT | Qt::Key_C});
    resetAdjustments = add(menu, tr("Reset Brightness and Contrast"), {Qt::Key_X});
    menu.addSeparator();
    zoomIn = add(menu, tr("Zoom &In"), {Qt::Key_Plus, Qt::Key_Equal});
    zoomOut = add(menu, tr("Zoom &Out"), {Qt::Key_Minus});
    zoomToDiscs = add(menu, tr("Zoom to the &Discs"), {Qt::Key_D});
    fit = add(menu, tr("&Whole Images"), {Qt::Key_0});
    link = addSwitch(menu, tr("&Link Zoom and Pan"), Qt::Key_L);
    menu.addSeparator();
    enlarge = add(menu, tr("&Enlarge One Image"), {Qt::Key_F});
    restore = add(menu, tr("&Back to All Images"), {Qt::Key_Escape});
}

void Actions::addGazeMenu(QMenu& menu) {
    gazeView = addSwitch(menu, tr("&Gaze and Attention"), Qt::Key_G);
    gazeOfNextImage = add(menu, tr("Of the Next &Image"), {Qt::SHIFT | Qt::Key_G});
    menu.addSeparator();
    importGaze = add(menu, tr("Im&port Gaze…"), {Qt::CTRL | Qt::Key_G});
    recordPointer = add(menu, tr("&Record a Pointer Trace…"), {Qt::CTRL | Qt::Key_R});
    exportGaze = add(menu, tr("Export as a &Table…"), {Qt::CTRL | Qt::Key_T});
    removeGaze = add(menu, tr("Re&move This Recording…"), {Qt::Key_Delete});
    nextGaze = add(menu, tr("&Next Recording"), {Qt::Key_J});
    previousGaze = add(menu, tr("Pre&vious Recording"), {Qt::Key_K});
    menu.addSeparator();
    for (const QString& name : {tr("Heatmap"), tr("Scanpath"), tr("Attention"), tr("Side by side"), tr("Difference"),
                                tr("FOI input"), tr("Image alone")}) {
        gazeViews.push_back(addSwitch(menu, name, Qt::Key_1 + static_cast<int>(gazeViews.size())));
    }
    replay = addSwitch(menu, tr("Rep&lay the Scanpath"), Qt::Key_Space);
    menu.addSeparator();
    useFoi = addSwitch(menu, tr("Use the &FOI ViT"), Qt::Key_W);
    research = addSwitch(menu, tr("Research Vie&w"), Qt::SHIFT | Qt::Key_R);
}

void Actions::addModelMenu(QMenu& menu) {
    setPrevalence = add(menu, tr("Assumed &Prevalence…"), {Qt::Key_V});
    modelCard = add(menu, tr("Model &Card"), {Qt::Key_F1});
}

void bind(QAbstractButton* button, QAction* action) {
    const auto follow = [button, action] {
        button->setEnabled(action->isEnabled());
        button->setChecked(action->isChecked());
    };
    follow();
    button->setIcon(action->icon());
    button->setToolTip(action->toolTip());
    button->setAccessibleName(nameOf(*action));
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
}

void openAndForget(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                      const std::function<void(const QString&)>& save) {
    const QString ending = QFileInfo(suggestion).suffix();
    auto* dialog = new QFileDialog(parent, title, {}, QStringLiteral("%1 (*.%2)").arg(ending.toUpper(), ending));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(ending);
    dialog->selectFile(suggestion);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, save);
    openAndForget(dialog);
}

} // namespace arcuate
