#include "widgets/MainWindow.h"

#include "widgets/Banner.h"
#include "widgets/Commands.h"
#include "widgets/FollowUpViewer.h"
#include "widgets/FormDialog.h"
#include "widgets/GazeCommands.h"
#include "widgets/GazePane.h"
#include "widgets/GazeViewer.h"
#include "widgets/Notice.h"
#include "widgets/Preferences.h"
#include "widgets/SidePane.h"
#include "widgets/StatusBar.h"
#include "widgets/Tables.h"
#include "widgets/Viewer.h"
#include "widgets/Welcome.h"
#include "widgets/WorklistPane.h"

#include "wording/Wording.h"
#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>

namespace arcuate {
namespace {

constexpr double zoomPerKey = 1.4;

QStringList localPaths(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

/// Hiding comes first, or for a moment both would stretch the window.
void showOnly(QWidget* shown, const QWidgetList& among) {
    for (QWidget* widget : among) {
        if (widget != shown) {
            widget->hide();
        }
    }
    shown->show();
}

/// The other part takes whatever room the window gains.
void split(QSplitter& splitter, const QWidgetList& parts, int pane, int width, const QByteArray& state) {
    for (QWidget* part : parts) {
        splitter.addWidget(part);
    }
    splitter.setStretchFactor(1 - pane, 1);
    constexpr int rest = 10'000;
    splitter.setSizes(pane == 0 ? QList{width, rest} : QList{rest, width});
    splitter.restoreState(state);
    splitter.setChildrenCollapsible(false);
    splitter.setHandleWidth(1);
}

} // namespace

MainWindow::MainWindow(Session& session, QSettings& settings)
    : session_(session), settings_(settings), actions_(*menuBar()), viewer_(new Viewer(session, actions_)),
      gazeViewer_(new GazeViewer(session, actions_)), followUpViewer_(new FollowUpViewer(session, actions_)) {
    setAcceptDrops(true);
    makeBody();
    setStatusBar(new StatusBar(session, actions_));
    menuBar()->setCornerWidget(makeReaderBadge(session.desk(), actions_));

    connectViewActions();
    connectFileCommands(session, actions_, this);
    connectPacsCommands(session, actions_, this);
    connectCaseCommands(session, actions_, this);
    connectReadingCommands(session, actions_, this);
    connectReaderCommands(session.desk(), actions_, this);
    connectModelCommands(session, actions_, this);
    connectPreferences(session, actions_, settings, this);
    new GazeCommands(session, actions_, [this] { return viewer_->gazePlace(); }, this);
    follow(
        this, [this] { refresh(); }, session, session.current(), session.gaze(), session.followUp(), session.intake());

    if (!restoreGeometry(settings.value("window/geometry").toByteArray())) {
        resize(screen()->availableSize() * 0.9);
    }
}

QWidget* MainWindow::makeCasePage() {
    auto* images = new QVBoxLayout(new QWidget);
    images->setContentsMargins(10, 8, 10, 6);
    images->setSpacing(6);
    images->addWidget(new Banner(session_, actions_));
    const QWidgetList viewers{viewer_, gazeViewer_, followUpViewer_};
    for (QWidget* viewer : viewers) {
        images->addWidget(viewer, 1);
    }

    const QWidgetList panes{new SidePane(session_, actions_, settings_), new GazePane(session_, actions_)};
    auto* side = new QHBoxLayout(new QWidget);
    side->setContentsMargins({});
    for (QWidget* pane : panes) {
        side->addWidget(pane);
    }

    follow(
        this,
        [this, viewers, panes] {
            const int gaze = session_.gaze().isOpen() ? 1 : 0;
            showOnly(viewers[session_.followUp().isOpen() ? 2 : gaze], viewers);
            showOnly(panes[gaze], panes);
        },
        session_.gaze(), session_.followUp());
    // Only now, since two panes in view would claim twice the width.
    split(*inner_, {images->parentWidget(), side->parentWidget()}, 1, 340,
          settings_.value("window/side").toByteArray());
    return inner_;
}

QLayout* MainWindow::makeNotices() {
    auto* failure = new Notice;
    connect(&session_.desk(), &Desk::failed, failure, &Notice::setText);
    // What kept a reading from being signed is over once it is.
    connect(&session_.reading(), &ReadingPresenter::signedReading, failure, [failure] { failure->setText({}); });

    auto* unsaved = new Notice;
    const Autosaver& autosaver = session_.reading().autosaver();
    follow(unsaved, [unsaved, &autosaver] { unsaved->setText(autosaver.problem()); }, autosaver);

    auto* unopened = new Notice(actions_.showProblems, tr("Show why"));
    Intake& intake = session_.intake();
    connect(unopened, &Notice::dismissed, &intake, &Intake::dismissProblems);
    follow(
        unopened,
        [unopened, &intake] {
            const std::size_t count = intake.problems().size();
            const QString text = count == 1 ? tr("1 file did not open.") : tr("%1 files did not open.").arg(count);
            unopened->setText(count > 0 ? text : QString());
        },
        intake);

    auto* layout = new QVBoxLayout;
    for (Notice* notice : {unsaved, failure, unopened}) {
        layout->addWidget(notice);
    }
    return layout;
}

void MainWindow::makeBody() {
    pages_->addWidget(new Welcome(session_, actions_));
    pages_->addWidget(makeCasePage());
    auto* work = new QVBoxLayout(new QWidget);
    work->setContentsMargins({});
    work->setSpacing(0);
    work->addLayout(makeNotices());
    work->addWidget(pages_, 1);

    auto* worklist = new WorklistPane(session_, actions_);
    actions_.showWorklist->setChecked(true);
    connect(actions_.showWorklist, &QAction::toggled, worklist, &QWidget::setVisible);
    split(*outer_, {worklist, work->parentWidget()}, 0, 232, settings_.value("window/worklist").toByteArray());
    setCentralWidget(outer_);
}

void MainWindow::connectViewActions() {
    const auto on = triggers(this);
    on(actions_.nextImage,
       [this] { session_.followUp().isOpen() ? followUpViewer_->showNextPlace() : viewer_->showNextImage(); });
    on(actions_.usePhotograph, [this] {
        if (const auto place = retakePlace()) {
            session_.records().choosePhotograph(*place);
        }
    });
    on(actions_.nextFrame, [this] { viewer_->stepFrame(1); });
    on(actions_.previousFrame, [this] { viewer_->stepFrame(-1); });
    on(actions_.zoomIn, [this] { activeCanvas().zoomBy(zoomPerKey); });
    on(actions_.zoomOut, [this] { activeCanvas().zoomBy(1 / zoomPerKey); });
    on(actions_.zoomToDiscs,
       [this] { session_.followUp().isOpen() ? activeCanvas().zoomToDisc() : viewer_->zoomToDiscs(); });
    on(actions_.fit, [this] { session_.current().resetViews(); });
    on(actions_.enlarge, [this] { viewer_->toggleEnlarged(); });
    on(actions_.restore, [this] { goBack(); });
    on(actions_.header, [this] {
        if (const Image* image = session_.current().imageAt(activePlace())) {
            session_.fetchHeader(*image, [this, title = Wording::caption(*image)](const auto& header) {
                showHeader(title, header, this);
            });
        }
    });
    on(actions_.keys, [this] { showKeys(*menuBar(), this); });
    // Whatever is typed next must not land in another patient's reading.
    connect(&session_, &Session::changed, this, [this] {
        if (inner_->isAncestorOf(focusWidget())) {
            pages_->setFocus();
        }
    });
}

void MainWindow::goBack() {
    if (const QWidget* focus = focusWidget(); focus != nullptr && focus->testAttribute(Qt::WA_InputMethodEnabled)) {
        pages_->setFocus();
    } else if (session_.sketcher().tool() != Tool::Hand) {
        session_.sketcher().setTool(Tool::Hand);
    } else if (session_.gaze().isOpen() || session_.followUp().isOpen()) {
        session_.gaze().close();
        session_.followUp().close();
    } else {
        viewer_->restore();
    }
}

void MainWindow::refresh() {
    const CasePresenter& current = session_.current();
    // No patient's name: window titles reach task bars and screen sharing.
    setWindowTitle(session_.desk().inDemo() ? tr("Arcuate: simulated demo") : QStringLiteral("Arcuate"));
    pages_->setCurrentIndex(session_.chosen() != 0 ? 1 : 0);

    const bool comparing = session_.followUp().isOpen();
    const bool inViewer = current.isOpen() && !session_.gaze().isOpen() && !comparing;
    actions_.enlarge->setEnabled(inViewer);
    actions_.nextImage->setEnabled(comparing || (inViewer && current.hasHiddenImages()));
    actions_.usePhotograph->setEnabled(inViewer && retakePlace().has_value());
    actions_.zoomToDiscs->setEnabled((inViewer || comparing) && std::ranges::any_of(allPlaces, [&](Place place) {
                                         return current.discRegionAt(place).has_value();
                                     }));
    const bool paged = std::ranges::any_of(current.study().images, [](const Image& image) { return image.frames > 1; });
    actions_.nextFrame->setEnabled(inViewer && paged);
    actions_.previousFrame->setEnabled(inViewer && paged);
    for (QAction* action : {actions_.zoomIn, actions_.zoomOut, actions_.fit, actions_.header}) {
        action->setEnabled(current.isOpen());
    }
}

ImageCanvas& MainWindow::activeCanvas() const {
    if (session_.followUp().isOpen()) {
        return followUpViewer_->canvas();
    }
    return session_.gaze().isOpen() ? gazeViewer_->canvas() : viewer_->activePanel().canvas();
}

Place MainWindow::activePlace() const {
    if (session_.followUp().isOpen()) {
        return session_.followUp().place();
    }
    return session_.gaze().isOpen() ? session_.gaze().place() : viewer_->activePanel().place();
}

std::optional<Place> MainWindow::retakePlace() const {
    for (const Place place : {viewer_->activePanel().place(), Place::RightPhotograph, Place::LeftPhotograph}) {
        if (session_.current().showsRetake(place)) {
            return place;
        }
    }
    return std::nullopt;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    settings_.setValue("window/geometry", saveGeometry());
    settings_.setValue("window/worklist", outer_->saveState());
    settings_.setValue("window/side", inner_->saveState());

    Autosaver& autosaver = session_.reading().autosaver();
    event->setAccepted(mayLoseWork_ || (!autosaver.isBusy() && autosaver.problem().isEmpty()));
    if (event->isAccepted()) {
        return;
    }
    if (autosaver.isBusy()) {
        connect(&autosaver, &Autosaver::changed, this, &QWidget::close,
                static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        autosaver.flush();
        return;
    }
    auto* dialog = new FormDialog(tr("A reading is not saved"), tr("Quit and lose it"), this);
    dialog->addWords(autosaver.problem());
    dialog->setGrave();
    dialog->askThen([this] {
        mayLoseWork_ = true;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localPaths(*event->mimeData()).isEmpty()) {
        // Never a move, after which a file manager would delete the user's files.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    session_.intake().open(localPaths(*event->mimeData()));
}

} // namespace arcuate
