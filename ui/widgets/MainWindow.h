#pragma once

#include "presenters/Session.h"
#include "widgets/Actions.h"

#include <QMainWindow>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>

namespace arcuate {

class FollowUpViewer;
class GazeViewer;
class ImageCanvas;
class Viewer;

/// Lays out the panes, and connects the actions that move the images.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Its size and layout come from the settings, and go back to them when it closes.
    MainWindow(Session& session, QSettings& settings);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeCasePage();
    QLayout* makeNotices();
    void makeBody();
    void connectViewActions();
    void refresh();
    void goBack();

    [[nodiscard]] ImageCanvas& activeCanvas() const;
    [[nodiscard]] Place activePlace() const;
    /// The place of a retake that is in view, if any.
    [[nodiscard]] std::optional<Place> retakePlace() const;

    Session& session_;
    QSettings& settings_;
    Actions actions_;
    Viewer* viewer_;
    GazeViewer* gazeViewer_;
    FollowUpViewer* followUpViewer_;
    QStackedWidget* pages_ = new QStackedWidget;
    QSplitter* outer_ = new QSplitter;
    QSplitter* inner_ = new QSplitter;
    bool mayLoseWork_ = false;
};

} // namespace arcuate
