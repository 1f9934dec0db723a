#pragma once

#include <QAbstractButton>
#include <QAction>
#include <QCoreApplication>
#include <QDialog>
#include <QMenuBar>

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
    QAction* exportReport = nullptr;
    QAction* quit = nullptr;

    QAction* nextCase = nullptr;
    QAction* previousCase = nullptr;
    QAction* search = nullptr;
    QAction* editDetails = nullptr;
    QAction* nextImage = nullptr;
    QAction* usePhotograph = nullptr;
    QAction* nextFrame = nullptr;
    QAction* previousFrame = nullptr;

    QAction* setPrevalence = nullptr;
    QAction* modelCard = nullptr;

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
    void addCaseMenu(QMenu& menu);
    void addViewMenu(QMenu& menu);
    void addGazeMenu(QMenu& menu);
    void addModelMenu(QMenu& menu);
};

/// Makes a button trigger an action, and follow whether it is enabled and checked.
void bind(QAbstractButton* button, QAction* action);

/// Modal without a nested event loop.
void openAndForget(QDialog* dialog);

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
