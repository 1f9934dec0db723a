#include "widgets/PointerDialog.h"

#include "widgets/Actions.h"
#include "widgets/TraceCanvas.h"
#include "wording/GazeWording.h"

#include <QBoxLayout>
#include <QMessageBox>
#include <QPushButton>

namespace arcuate {

PointerDialog::PointerDialog(const Subject& subject, QWidget* parent)
    : RecordingDialog(subject, parent), canvas_(new TraceCanvas(subject.picture)) {
    setWindowTitle(tr("Record a pointer trace"));
    resize(parent->size() - QSize(24, 40));
    auto* body = new QVBoxLayout;
    body->addWidget(canvas_);
    setBody(body);
    connect(canvas_, &TraceCanvas::changed, this, &PointerDialog::follow);
    follow();
}

void PointerDialog::follow() {
    const Scanpath& rests = canvas_->rests();
    if (canvas_->isRecording()) {
        setRecording(blank(), tr("Recording. Read as usual, with the pointer where you look. Click to stop."));
    } else if (rests.empty()) {
        setRecording(blank(), tr("Click the image to start. It is sharp only around the pointer."));
    } else {
        Gaze trace = blank();
        trace.source = GazeSource::Pointer;
        trace.scanpath = rests;
        setRecording(trace,
                     tr("Pointer trace: %1. Save it, or click the image to go on.").arg(GazeWording::extent(rests)));
    }
}

void PointerDialog::reject() {
    canvas_->stop();
    if (canvas_->rests().empty()) {
        QDialog::reject();
        return;
    }
    auto* box = new QMessageBox(QMessageBox::NoIcon, windowTitle(), tr("Discard this trace?"),
                                QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setDefaultButton(QMessageBox::Cancel);
    connect(box->button(QMessageBox::Discard), &QAbstractButton::clicked, this, [this] { QDialog::reject(); });
    openAndForget(box);
}

} // namespace arcuate
