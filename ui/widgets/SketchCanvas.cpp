#include "widgets/SketchCanvas.h"

#include "drawing/Annotations.h"
#include "drawing/Typeface.h"
#include "widgets/Commands.h"

#include <QMouseEvent>

namespace arcuate {
namespace {

constexpr double reachPixels = 7;

QFont annotationFont() {
    return typeface(13, QFont::Medium);
}

} // namespace

SketchCanvas::SketchCanvas(CasePresenter& presenter, const ReadingPresenter& reading, Sketcher& sketcher, Place place)
    : ImageCanvas(presenter, place,
                  [this](QPainter& painter, const QRectF& imageRect) { paintOver(painter, imageRect); }),
      presenter_(presenter), reading_(reading), sketcher_(sketcher), place_(place) {
    const auto followTool = [this] {
        if (sketcher_.tool() != Tool::Hand) {
            setCursor(sketcher_.tool() == Tool::Text ? Qt::IBeamCursor : Qt::CrossCursor);
        } else if (cursor().shape() != Qt::OpenHandCursor) {
            unsetCursor();
        }
        update();
    };
    connect(&presenter, &CasePresenter::viewChanged, this, followTool);
    follow(this, followTool, presenter, sketcher);
    // Typing a comment need not redraw the pictures.
    follow(
        this,
        [this, shown = std::make_shared<Marks>()] {
            const Image* image = presenter_.imageAt(place_);
            if (const Marks now = image != nullptr ? reading_.reading().marksOn(*image) : Marks();
                std::exchange(*shown, now) != now) {
                update();
            }
        },
        reading, presenter);
}

void SketchCanvas::paintOpinions(QPainter& painter, const QRectF& imageRect) {
    const Display& display = presenter_.display();
    const Plate& plate = presenter_.at(place_).gaze;
    const bool gaze = display.gaze && plate.style != Plate::Style::Bare;
    if (const Result* result = presenter_.resultAt(place_)) {
        // Two heatmaps over a whole report would hide it and each other.
        const bool attention = display.overlays.attention && !(gaze && result->sheet);
        paintOverlays(painter, imageRect, *result,
                      {.attention = attention, .outlines = false, .opacity = display.overlays.opacity}, 1);
        if (attention && !gaze && !result->withheld && display.overlays.opacity > 0) {
            paintHeatLegend(painter, rect(), tr("Model attention"), HeatColours::Attention);
        }
    }
    if (gaze) {
        paintPlate(painter, imageRect, plate, {.opacity = display.overlays.opacity});
        paintHeatLegend(painter, rect(), plate.legend, HeatColours::Gaze);
    }
}

void SketchCanvas::paintOver(QPainter& painter, const QRectF& imageRect) {
    paintOpinions(painter, imageRect);
    const Display& display = presenter_.display();
    if (const std::optional<Disc> disc = sketcher_.discAt(place_); disc && display.overlays.outlines) {
        paintDisc(painter, imageRect, *disc, 1);
    }
    if (display.annotations) {
        const Image& image = *presenter_.imageAt(place_);
        painter.setFont(annotationFont());
        paintAnnotations(painter, imageRect, image, presenter_.at(place_).frame, reading_.reading().marksOn(image));
        paintGrips(painter, imageRect, sketcher_.gripsAt(place_));
    }
}

std::optional<Sketcher::Press> SketchCanvas::pressAt(QPointF position) const {
    return imageRect().transform([&](const QRectF& image) {
        const auto isOnText = [=](const Annotation& text) {
            return labelBox(QFontMetricsF(annotationFont()), image, text.points.front(),
                            QString::fromStdString(text.text))
                .contains(position);
        };
        return Sketcher::Press{.place = place_,
                               .point = {.x = (position.x() - image.x()) / image.width(),
                                         .y = (position.y() - image.y()) / image.height()},
                               .reach = reachPixels / image.width(),
                               .isOnText = isOnText};
    });
}

void SketchCanvas::mousePressEvent(QMouseEvent* event) {
    const std::optional<Sketcher::Press> press = pressAt(event->position());
    sketching_ = event->button() == Qt::LeftButton && press && sketcher_.press(*press);
    ImageCanvas::mousePressEvent(event);
}

void SketchCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (const std::optional<Sketcher::Press> press = pressAt(event->position()); sketching_ && press) {
        sketcher_.drag(press->point);
    } else {
        ImageCanvas::mouseMoveEvent(event);
    }
}

void SketchCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(sketching_, false)) {
        sketcher_.release();
    }
}

void SketchCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<Sketcher::Press> press = pressAt(event->position());
    if (sketcher_.tool() != Tool::Hand) {
        mousePressEvent(event);
    } else if (!press || !sketcher_.editTextAt(*press)) {
        ImageCanvas::mouseDoubleClickEvent(event);
    }
}

} // namespace arcuate
