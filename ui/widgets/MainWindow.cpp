#include "widgets/MainWindow.h"

#include "widgets/Banner.h"
#include "widgets/DetailsDialog.h"
#include "widgets/GazeCommands.h"
#include "widgets/GazePane.h"
#include "widgets/GazeViewer.h"
#include "widgets/ModelCardDialog.h"
#include "widgets/Notice.h"
#include "widgets/ProblemsDialog.h"
#include "widgets/SidePane.h"
#include "widgets/Theme.h"
#include "widgets/Viewer.h"
#include "widgets/Welcome.h"
#include "widgets/WorklistPane.h"
#include "wording/Wording.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QInputDialog>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>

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

} // namespace

MainWindow::MainWindow(Session& session)
    : session_(session), actions_(*menuBar()), viewer_(new Viewer(session)),
      gazeViewer_(new GazeViewer(session, actions_)), problems_(new Notice(actions_.showProblems, tr("Show why"))) {
    setAcceptDrops(true);
    makeBody();
    makeStatusBar();
    connectActions();
    new GazeCommands(session, actions_, [this] { return viewer_->gazePlace(); }, this);
    connect(&session.gaze(), &GazePresenter::changed, this, &MainWindow::refresh);
    connect(&session, &Session::changed, this, &MainWindow::refresh);
    connect(&session.current(), &CasePresenter::changed, this, &MainWindow::refresh);
    connect(&session.worklist(), &WorklistModel::modelReset, this, &MainWindow::refresh);
    refresh();
    resize(screen()->availableSize() * 0.9);
}

QWidget* MainWindow::makeCasePage() {
    auto* images = new QVBoxLayout;
    images->setContentsMargins(10, 8, 10, 10);
    images->setSpacing(6);
    images->addWidget(new Banner(session_, actions_));
    images->addWidget(viewer_, 1);
    images->addWidget(gazeViewer_, 1);
    auto* page = new QWidget;
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(images, 1);
    auto* scores = new SidePane(session_.current(), actions_);
    auto* gaze = new GazePane(session_, actions_);
    layout->addWidget(scores);
    layout->addWidget(gaze);
    const auto follow = [this, scores, gaze] {
        const bool open = session_.gaze().isOpen();
        // Hiding comes first, or for a moment both would stretch the window.
        for (QWidget* part : open ? QWidgetList{viewer_, scores} : QWidgetList{gazeViewer_, gaze}) {
            part->hide();
        }
        for (QWidget* part : open ? QWidgetList{gazeViewer_, gaze} : QWidgetList{viewer_, scores}) {
            part->show();
        }
    };
    follow();
    connect(&session_.gaze(), &GazePresenter::changed, page, follow);
    return page;
}

void MainWindow::makeBody() {
    pages_->addWidget(new Welcome(session_, actions_));
    pages_->addWidget(makeCasePage());
    auto* failure = new Notice;
    connect(&session_, &Session::failed, failure, &Notice::setText);
    connect(problems_, &Notice::dismissed, &session_, &Session::dismissProblems);

    auto* work = new QVBoxLayout;
    work->addWidget(failure);
    work->addWidget(problems_);
    work->addWidget(pages_, 1);
    setCentralWidget(new QWidget);
    auto* layout = new QHBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new WorklistPane(session_, actions_));
    layout->addLayout(work, 1);
}

void MainWindow::makeStatusBar() {
    QLabel* status = makeLabel(Text::Note, {}, "status");
    QLabel* researchUse = makeLabel(Text::Note, Wording::researchUse());
    status->setWordWrap(false);
    status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    researchUse->setWordWrap(false);
    connect(&session_, &Session::status, status, &QLabel::setText);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(status, 1);
    statusBar()->addPermanentWidget(researchUse);
}

void MainWindow::connectActions() {
    const auto on = [this](const QAction* action, auto work) { connect(action, &QAction::triggered, this, work); };
    on(actions_.openFolder, [this] { chooseAndOpen(tr("Open a study folder"), QFileDialog::Directory); });
    on(actions_.openFiles, [this] { chooseAndOpen(tr("Open files"), QFileDialog::ExistingFiles); });
    on(actions_.stopOpening, [this] { session_.stopImporting(); });
    on(actions_.showProblems, [this] { openAndForget(new ProblemsDialog(session_.problems(), this)); });
    on(actions_.demo, [this] { session_.inDemo() ? session_.leaveDemo() : session_.openDemo(); });
    on(actions_.exportReport, [this] { chooseAndExport(); });
    on(actions_.quit, [this] { close(); });

    on(actions_.nextCase, [this] { session_.step(1); });
    on(actions_.previousCase, [this] { session_.step(-1); });
    on(actions_.editDetails, [this] { editDetails(); });
    on(actions_.nextImage, [this] { viewer_->showNextImage(); });
    on(actions_.usePhotograph, [this] {
        if (const auto place = retakePlace()) {
            session_.choosePhotograph(*place);
        }
    });
    on(actions_.nextFrame, [this] { viewer_->stepFrame(1); });
    on(actions_.previousFrame, [this] { viewer_->stepFrame(-1); });

    on(actions_.setPrevalence, [this] { choosePrevalence(); });
    on(actions_.modelCard, [this] {
        session_.fetchModelCard([this](const ModelCard& card) { openAndForget(new ModelCardDialog(card, this)); });
    });

    on(actions_.zoomIn, [this] { activeCanvas().zoomBy(zoomPerKey); });
    on(actions_.zoomOut, [this] { activeCanvas().zoomBy(1 / zoomPerKey); });
    on(actions_.zoomToDiscs, [this] { viewer_->zoomToDiscs(); });
    on(actions_.fit, [this] { session_.current().resetViews(); });
    on(actions_.enlarge, [this] { viewer_->toggleEnlarged(); });
    on(actions_.restore, [this] { session_.gaze().isOpen() ? session_.gaze().close() : viewer_->restore(); });
}

void MainWindow::refresh() {
    const CasePresenter& current = session_.current();
    // No patient's name: window titles reach task bars and screen sharing.
    setWindowTitle(session_.inDemo() ? tr("Arcuate: simulated demo") : tr("Arcuate"));
    pages_->setCurrentIndex(current.isOpen() ? 1 : 0);
    const std::size_t unopened = session_.problems().size();
    const QString count = unopened == 1 ? tr("1 file did not open.") : tr("%1 files did not open.").arg(unopened);
    problems_->setText(unopened > 0 ? count : QString());

    actions_.demo->setChecked(session_.inDemo());
    actions_.demo->setEnabled(!session_.isImporting());
    actions_.stopOpening->setEnabled(session_.isImporting());
    actions_.showProblems->setEnabled(unopened > 0);
    actions_.exportReport->setEnabled(session_.canExport());
    actions_.nextCase->setEnabled(session_.canStep(1));
    actions_.previousCase->setEnabled(session_.canStep(-1));
    const bool inViewer = current.isOpen() && !session_.gaze().isOpen();
    actions_.enlarge->setEnabled(inViewer);
    actions_.nextImage->setEnabled(inViewer && current.hasHiddenImages());
    actions_.usePhotograph->setEnabled(inViewer && retakePlace().has_value());
    actions_.zoomToDiscs->setEnabled(
        inViewer &&
        std::ranges::any_of(current.visibleResults(), [](const Result& result) { return result.disc.has_value(); }));
    const bool paged = std::ranges::any_of(current.study().images, [](const Image& image) { return image.frames > 1; });
    actions_.nextFrame->setEnabled(inViewer && paged);
    actions_.previousFrame->setEnabled(inViewer && paged);
    for (QAction* action : {actions_.editDetails, actions_.zoomIn, actions_.zoomOut, actions_.fit, actions_.restore}) {
        action->setEnabled(current.isOpen());
    }
}

ImageCanvas& MainWindow::activeCanvas() const {
    return session_.gaze().isOpen() ? gazeViewer_->canvas() : viewer_->activePanel().canvas();
}

std::optional<Place> MainWindow::retakePlace() const {
    for (const Place place : {viewer_->activePanel().place(), Place::RightPhotograph, Place::LeftPhotograph}) {
        if (session_.current().showsRetake(place)) {
            return place;
        }
    }
    return std::nullopt;
}

void MainWindow::chooseAndOpen(const QString& title, QFileDialog::FileMode mode) {
    auto* dialog = new QFileDialog(this, title);
    dialog->setFileMode(mode);
    connect(dialog, &QFileDialog::filesSelected, &session_, &Session::open);
    openAndForget(dialog);
}

void MainWindow::chooseAndExport() {
    const Session::Export content = session_.prepareExport();
    chooseFileToSave(this, tr("Export the report"), content.suggestedFileName(),
                     [this, content](const QString& path) { session_.exportReport(content, path); });
}

void MainWindow::editDetails() {
    auto* dialog = new DetailsDialog(session_.current().study(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { session_.correct(dialog->corrections()); });
    openAndForget(dialog);
}

void MainWindow::choosePrevalence() {
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(tr("Assumed prevalence"));
    dialog->setLabelText(tr("Of the eyes that you read, what percentage has glaucoma?\n"
                            "It is 2 to 4 in population screening, and may pass 50 in a glaucoma clinic.\n"
                            "Every probability, on screen and in reports, shifts with it."));
    dialog->setDoubleDecimals(1);
    dialog->setDoubleRange(100 * leastPrevalence, 100 * mostPrevalence);
    dialog->setDoubleValue(100 * session_.current().prevalence().value_or(defaultPrevalence));
    connect(dialog, &QInputDialog::doubleValueSelected, this,
            [this](double percent) { session_.current().setPrevalence(percent / 100); });
    openAndForget(dialog);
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
    session_.open(localPaths(*event->mimeData()));
}

} // namespace arcuate
