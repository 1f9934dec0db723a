#pragma once

#include "presenters/Session.h"
#include "widgets/ImageCanvas.h"

#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace arcuate {

/// A canvas under the caption that says whose eye it shows, and how.
class ImagePanel : public QWidget {
    Q_OBJECT

public:
    ImagePanel(Session& session, Place place);

    [[nodiscard]] Place place() const { return place_; }
    [[nodiscard]] ImageCanvas& canvas() const { return *canvas_; }

private:
    void refresh();
    [[nodiscard]] QString captionText() const;
    /// A report's score or a photograph's ratio, which stay in view whatever page the side pane shows.
    [[nodiscard]] QString figureText() const;

    Session& session_;
    CasePresenter& presenter_;
    Place place_;
    QLabel* caption_;
    QLabel* score_;
    QToolButton* gaze_ = new QToolButton;
    QToolButton* use_ = new QToolButton;
    QToolButton* previous_ = new QToolButton;
    QLabel* frame_;
    QToolButton* next_ = new QToolButton;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    ImageCanvas* canvas_;
};

} // namespace arcuate
