#pragma once

#include "presenters/Session.h"
#include "widgets/Actions.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QStackedWidget>

namespace arcuate {

class GazeViewer;
class ImageCanvas;
class Notice;
class Viewer;

/// Lays out the panes, and connects the actions to the session.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeCasePage();
    void makeBody();
    void makeStatusBar();
    void connectActions();
    void refresh();

    void chooseAndOpen(const QString& title, QFileDialog::FileMode mode);
    void chooseAndExport();
    void editDetails();
    void choosePrevalence();
    [[nodiscard]] ImageCanvas& activeCanvas() const;
    /// The place of a retake that is in view, if any.
    [[nodiscard]] std::optional<Place> retakePlace() const;

    Session& session_;
    Actions actions_;
    Viewer* viewer_;
    GazeViewer* gazeViewer_;
    Notice* problems_;
    QStackedWidget* pages_ = new QStackedWidget;
};

} // namespace arcuate
