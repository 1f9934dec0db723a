#pragma once

#include <QAbstractButton>
#include <QAction>
#include <QCoreApplication>
#include <QDialog>
#include <QFileDialog>
#include <QMenuBar>
#include <QToolButton>

#include <QPushButton>
#include <array>

namespace arcuate {

/// Everything that the user can do, each with its menu entry and key. The window connects them.
class Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    explicit Actions(QMenuBar& bar);

    QAction* openFolder = nullptr;
    QAction* openFiles = nullptr;
    QAction* stopOpening = nullptr;
    QAction* showProblems = nullptr;
    QAction* demo = nullptr;
    QAction* watchFolder = nullptr;
    QAction* stopWatching = nullptr;
    QAction* previewReport = nullptr;
    QAction* exportReport = nullptr;
    QAction* exportDicom = nullptr;
    QAction* stationery = nullptr;
    QAction* exportWorklist = nullptr;
    QAction* exportTraining = nullptr;
    QAction* deidentify = nullptr;
    QAction* backUp = nullptr;
    QAction* archiveLog = nullptr;
    QAction* quit = nullptr;

    QAction* searchPacs = nullptr;
    QAction* fetchVisits = nullptr;
    QAction* sendReport = nullptr;
    QAction* showQueue = nullptr;
    QAction* nodes = nullptr;
    QAction* station = nullptr;

    QAction* nextCase = nullptr;
    QAction* previousCase = nullptr;
    QAction* search = nullptr;
    QAction* filter = nullptr;
    QAction* editDetails = nullptr;
    QAction* resolveIdentity = nullptr;
    QAction* deleteCase = nullptr;
    QAction* caseLog = nullptr;
    QAction* header = nullptr;
    QAction* followUp = nullptr;
    QAction* flicker = nullptr;
    QAction* earlierVisit = nullptr;
    QAction* laterVisit = nullptr;
    QAction* attach = nullptr;
    QAction* nextImage = nullptr;
    QAction* usePhotograph = nullptr;
    QAction* nextFrame = nullptr;
    QAction* previousFrame = nullptr;

    QAction* setPrevalence = nullptr;
    QAction* modelCard = nullptr;
    QAction* loadModel = nullptr;
    QAction* shippedModels = nullptr;

    QAction* outlines = nullptr;
    QAction* attention = nullptr;
    QAction* modelOutput = nullptr;
    QAction* redFree = nullptr;
    QAction* resetAdjustments = nullptr;
    QAction* zoomIn = nullptr;
    QAction* zoomOut = nullptr;
    QAction* zoomToDiscs = nullptr;
    QAction* fit = nullptr;
    QAction* link = nullptr;
    QAction* enlarge = nullptr;
    QAction* restore = nullptr;
    QAction* showWorklist = nullptr;
    QAction* lightTheme = nullptr;
    QAction* language = nullptr;
    QAction* keys = nullptr;

    QAction* undo = nullptr;
    QAction* redo = nullptr;
    /// OD, then OS.
    std::array<QAction*, 2> normal{};
    std::array<QAction*, 2> impression{};
    /// Of the side pane.
    std::vector<QAction*> pages;
    QAction* sign = nullptr;
    QAction* addendum = nullptr;
    QAction* discardDraft = nullptr;
    QAction* blindFirst = nullptr;
    QAction* switchReader = nullptr;
    QAction* addReader = nullptr;
    QAction* editReader = nullptr;

    /// In the order of `Tool`.
    std::vector<QAction*> tools;
    QAction* confirmOutlines = nullptr;
    QAction* removeMark = nullptr;
    QAction* annotations = nullptr;

    QAction* gazeOverlay = nullptr;
    QAction* gazeView = nullptr;
    QAction* gazeOfNextImage = nullptr;
    QAction* importGaze = nullptr;
    QAction* recordPointer = nullptr;
    QAction* exportGaze = nullptr;
    QAction* removeGaze = nullptr;
    QAction* nextGaze = nullptr;
    QAction* previousGaze = nullptr;
    /// In step with `allGazeViews`.
    std::vector<QAction*> gazeViews;
    QAction* replay = nullptr;
    QAction* useFoi = nullptr;
    QAction* research = nullptr;

    /// A pair that steps a slider down and up.
    struct Steps {
        QAction* less = nullptr;
        QAction* more = nullptr;
    };
    Steps opacity;
    Steps brightness;
    Steps contrast;

private:
    void addFileMenu(QMenu& menu);
    void addPacsMenu(QMenu& menu);
    void addCaseMenu(QMenu& menu);
    void addReadingMenu(QMenu& menu);
    void addDrawMenu(QMenu& menu);
    void addViewMenu(QMenu& menu);
    void addGazeMenu(QMenu& menu);
    void addModelMenu(QMenu& menu);
};

/// Without the marks of a keyboard accelerator or a dialog to come.
QString withoutMarks(QString text);
QString nameOf(const QAction& action);

/// Enter never presses it.
QPushButton* makeButton(const QString& text, QObject* context, const std::function<void()>& work);
QToolButton* linkFor(QAction* action, const QString& text);
QToolButton* tabFor(QAction* action);

/// Makes a button trigger an action, and follow whether it is enabled and checked.
void bind(QAbstractButton* button, QAction* action);

/// Modal without a nested event loop.
void openAndForget(QDialog* dialog);

void chooseFile(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                const std::function<void(const QString&)>& use);

/// Asks where to save a file, which takes the suggested name's ending.
void chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                      const std::function<void(const QString&)>& save);

template <typename Button>
Button* buttonFor(QAction* action, const QString& text) {
    auto* button = new Button;
    button->setText(text);
    bind(button, action);
    return button;
}

} // namespace arcuate
