#include "widgets/Actions.h"

#include "widgets/Theme.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace arcuate {
namespace {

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

QAction* addSwitch(QMenu& menu, const QString& text, const QKeySequence& key, const char* iconName = nullptr) {
    QAction* action = add(menu, text, {key}, iconName);
    action->setCheckable(true);
    return action;
}

} // namespace

Actions::Actions(QMenuBar& bar) {
    addFileMenu(*bar.addMenu(tr("&File")));
    addPacsMenu(*bar.addMenu(tr("&PACS")));
    addCaseMenu(*bar.addMenu(tr("&Case")));
    addReadingMenu(*bar.addMenu(tr("&Reading")));
    addDrawMenu(*bar.addMenu(tr("&Draw")));
    addViewMenu(*bar.addMenu(tr("&View")));
    addGazeMenu(*bar.addMenu(tr("&Gaze")));
    addModelMenu(*bar.addMenu(tr("&Model")));
    keys = add(*bar.addMenu(tr("&Help")), tr("&Keys"), {Qt::Key_Question, Qt::Key_F2});
}

void Actions::addFileMenu(QMenu& menu) {
    openFolder = add(menu, tr("&Open Study Folder…"), {Qt::CTRL | Qt::Key_O}, "open");
    openFiles = add(menu, tr("Open &Files…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O});
    stopOpening = add(menu, tr("&Stop Opening"), {Qt::CTRL | Qt::Key_Period});
    showProblems = add(menu, tr("Files &Not Opened…"), {Qt::CTRL | Qt::Key_L});
    watchFolder = add(menu, tr("&Watch a Folder…"), {Qt::CTRL | Qt::Key_W});
    stopWatching = add(menu, tr("Stop Watching"), {Qt::CTRL | Qt::SHIFT | Qt::Key_W});
    demo = addSwitch(menu, tr("&Demo"), Qt::CTRL | Qt::Key_D);
    menu.addSeparator();
    previewReport = add(menu, tr("&Preview and Print…"), {Qt::CTRL | Qt::Key_P});
    exportReport = add(menu, tr("&Export Report…"), {Qt::CTRL | Qt::Key_E});
    exportDicom = add(menu, tr("Export Report as D&ICOM…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R});
    stationery = add(menu, tr("&Letterhead and Paper…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    menu.addSeparator();
    exportWorklist = add(menu, tr("Export Worklist…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E});
    exportTraining = add(menu, tr("Export &Training Data…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T});
    deidentify = add(menu, tr("E&xport De-identified…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_X});
    backUp = add(menu, tr("&Back Up the Archive…"), {Qt::CTRL | Qt::Key_B});
    archiveLog = add(menu, tr("&Archive's Log"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H});
    menu.addSeparator();
    quit = add(menu, tr("&Quit"), {Qt::CTRL | Qt::Key_Q});
}

void Actions::addPacsMenu(QMenu& menu) {
    searchPacs = add(menu, tr("&Search and Retrieve…"), {Qt::CTRL | Qt::Key_J});
    fetchVisits = add(menu, tr("Fetch This Patient's Other &Visits…"), {Qt::SHIFT | Qt::Key_J});
    menu.addSeparator();
    sendReport = add(menu, tr("Send the Signed &Report…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_J});
    showQueue = add(menu, tr("&Queue"), {Qt::SHIFT | Qt::Key_K});
    menu.addSeparator();
    nodes = add(menu, tr("Servers and &Cameras…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    station = add(menu, tr("This &Workstation…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K});
}

void Actions::addCaseMenu(QMenu& menu) {
    nextCase = add(menu, tr("&Next Case"), {Qt::Key_N, Qt::Key_PageDown}, "next");
    previousCase = add(menu, tr("&Previous Case"), {Qt::Key_P, Qt::Key_PageUp}, "previous");
    search = add(menu, tr("&Search"), {Qt::CTRL | Qt::Key_F});
    filter = add(menu, tr("Filter and S&ort…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F}, "filter");
    menu.addSeparator();
    editDetails = add(menu, tr("&Edit Patient and Eyes…"), {Qt::Key_E}, "edit");
    resolveIdentity = add(menu, tr("Resolve Identit&y…"), {Qt::SHIFT | Qt::Key_I});
    deleteCase = add(menu, tr("&Delete Images or Case…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Delete});
    header = add(menu, tr("DICOM &Header"), {Qt::CTRL | Qt::Key_I});
    caseLog = add(menu, tr("Case's &Log"), {Qt::CTRL | Qt::Key_H});
    menu.addSeparator();
    followUp = addSwitch(menu, tr("Follo&w-up"), Qt::Key_Z);
    flicker = addSwitch(menu, tr("Flic&ker with the Baseline"), Qt::SHIFT | Qt::Key_Z);
    earlierVisit = add(menu, tr("Earlier Baseline"), {Qt::SHIFT | Qt::Key_P});
    laterVisit = add(menu, tr("Later Baseline"), {Qt::SHIFT | Qt::Key_N});
    attach = addSwitch(menu, tr("&Attach That Visit's Reports to This Case"), Qt::CTRL | Qt::SHIFT | Qt::Key_A);
    menu.addSeparator();
    nextImage = add(menu, tr("Show Another &Image"), {Qt::Key_I});
    usePhotograph = add(menu, tr("&Use This Retake for Its Eye"), {Qt::Key_U});
    nextFrame = add(menu, tr("Next Page or &Frame"), {Qt::Key_Period});
    previousFrame = add(menu, tr("Previous Page or F&rame"), {Qt::Key_Comma});
}

void Actions::addReadingMenu(QMenu& menu) {
    undo = add(menu, tr("&Undo"), {Qt::CTRL | Qt::Key_Z}, "undo");
    redo = add(menu, tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, "redo");
    menu.addSeparator();
    normal = {add(menu, tr("OD Is Normal"), {Qt::Key_Q}), add(menu, tr("OS Is Normal"), {Qt::Key_W})};
    impression = {add(menu, tr("OD Impression…"), {Qt::SHIFT | Qt::Key_Q}),
                  add(menu, tr("OS Impression…"), {Qt::SHIFT | Qt::Key_W})};
    menu.addSeparator();
    for (const QString& name : {tr("Scores"), tr("Findings"), tr("Values"), tr("Plan")}) {
        pages.push_back(addSwitch(menu, name, Qt::Key_F5 + static_cast<int>(pages.size())));
    }
    menu.addSeparator();
    sign = add(menu, tr("&Sign…"), {Qt::Key_S, Qt::CTRL | Qt::Key_Return});
    addendum = add(menu, tr("Add an &Addendum"), {Qt::SHIFT | Qt::Key_S});
    discardDraft = add(menu, tr("&Discard the Draft"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D});
    menu.addSeparator();
    blindFirst = addSwitch(menu, tr("&Blind-First"), Qt::CTRL | Qt::SHIFT | Qt::Key_B);
    switchReader = add(menu, tr("S&witch Reader…"), {Qt::CTRL | Qt::Key_U});
    addReader = add(menu, tr("Add a R&eader…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N});
    editReader = add(menu, tr("Your &Name and Passphrase…"), {Qt::CTRL | Qt::Key_K});
}

void Actions::addDrawMenu(QMenu& menu) {
    tools = {addSwitch(menu, tr("&Select and Pan"), Qt::SHIFT | Qt::Key_V, "hand"),
             addSwitch(menu, tr("&Arrow"), Qt::SHIFT | Qt::Key_A, "arrow"),
             addSwitch(menu, tr("&Ellipse"), Qt::SHIFT | Qt::Key_E, "ellipse"),
             addSwitch(menu, tr("&Freehand"), Qt::SHIFT | Qt::Key_D, "freehand"),
             addSwitch(menu, tr("&Text"), Qt::SHIFT | Qt::Key_T, "text"),
             addSwitch(menu, tr("&Calliper"), Qt::SHIFT | Qt::Key_M, "calliper"),
             addSwitch(menu, tr("Adjust Disc and C&up"), Qt::SHIFT | Qt::Key_Y, "outlines")};
    menu.addSeparator();
    confirmOutlines = add(menu, tr("Confirm the Model's &Outlines"), {Qt::Key_Y});
    removeMark = add(menu, tr("&Remove the Selection"), {Qt::Key_Delete});
    annotations = addSwitch(menu, tr("S&how Annotations"), Qt::SHIFT | Qt::Key_H);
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
    menu.addSeparator();
    showWorklist = addSwitch(menu, tr("Wor&klist"), Qt::Key_F9);
    lightTheme = addSwitch(menu, tr("Light &Theme"), Qt::CTRL | Qt::SHIFT | Qt::Key_L);
    language = add(menu, tr("La&nguage…"), {Qt::CTRL | Qt::Key_Comma});
}

void Actions::addGazeMenu(QMenu& menu) {
    gazeView = addSwitch(menu, tr("&Gaze and Attention"), Qt::Key_G);
    gazeOfNextImage = add(menu, tr("Of the Next &Image"), {Qt::SHIFT | Qt::Key_G});
    menu.addSeparator();
    importGaze = add(menu, tr("Im&port Gaze…"), {Qt::CTRL | Qt::Key_G});
    recordPointer = add(menu, tr("&Record a Pointer Trace…"), {Qt::CTRL | Qt::Key_R});
    exportGaze = add(menu, tr("Export as a &Table…"), {Qt::CTRL | Qt::Key_T});
    removeGaze = add(menu, tr("Re&move This Recording…"), {Qt::SHIFT | Qt::Key_Delete});
    nextGaze = add(menu, tr("&Next Recording"), {Qt::Key_J});
    previousGaze = add(menu, tr("Pre&vious Recording"), {Qt::Key_K});
    menu.addSeparator();
    for (const QString& name : {tr("Heatmap"), tr("Scanpath"), tr("Attention"), tr("Side by side"), tr("Difference"),
                                tr("FOI input"), tr("Image alone")}) {
        gazeViews.push_back(addSwitch(menu, name, Qt::Key_1 + static_cast<int>(gazeViews.size())));
    }
    replay = addSwitch(menu, tr("Rep&lay the Scanpath"), Qt::Key_Space);
    menu.addSeparator();
    useFoi = addSwitch(menu, tr("Use the &FOI ViT"), Qt::SHIFT | Qt::Key_F);
    research = addSwitch(menu, tr("Research Vie&w"), Qt::SHIFT | Qt::Key_R);
}

void Actions::addModelMenu(QMenu& menu) {
    setPrevalence = add(menu, tr("Assumed &Prevalence…"), {Qt::Key_V});
    modelCard = add(menu, tr("Model &Card"), {Qt::Key_F1});
    menu.addSeparator();
    loadModel = add(menu, tr("&Load a Model…"), {Qt::CTRL | Qt::Key_M});
    shippedModels = add(menu, tr("Use the &Shipped Models"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M});
}

QString withoutMarks(QString text) {
    // Korean puts its accelerator in brackets after the words.
    static const QRegularExpression marks(QStringLiteral(R"(\(&.\)|&|…)"));
    return text.remove(marks);
}

QString nameOf(const QAction& action) {
    return withoutMarks(action.text());
}

QPushButton* makeButton(const QString& text, QObject* context, const std::function<void()>& work) {
    auto* button = new QPushButton(text);
    button->setAccessibleName(withoutMarks(text));
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, context, work);
    return button;
}

QToolButton* linkFor(QAction* action, const QString& text) {
    auto* link = buttonFor<QToolButton>(action, text);
    link->setProperty("link", true);
    link->setFocusPolicy(Qt::TabFocus);
    return link;
}

QToolButton* tabFor(QAction* action) {
    auto* tab = new QToolButton;
    tab->setDefaultAction(action);
    tab->setAccessibleName(nameOf(*action));
    tab->setProperty("tab", true);
    tab->setFocusPolicy(Qt::NoFocus);
    return tab;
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

void chooseFile(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                const std::function<void(const QString&)>& use) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, use);
    openAndForget(dialog);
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
