#pragma once

#include "clinical/Gaze.h"
#include "widgets/Actions.h"

#include <QLabel>
#include <QSlider>
#include <QVariantAnimation>

namespace arcuate {

/// Replays a scanpath in real time, and lets the reader move through it.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(QAction* replay);

    /// A new scanpath starts out whole. An empty one hides the timeline.
    void setScanpath(const Scanpath& scanpath);
    /// In the recording's own time.
    [[nodiscard]] double timeMs() const;

Q_SIGNALS:
    void moved();

private:
    void play(bool on);

    QAction* replay_;
    Scanpath scanpath_;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    QLabel* time_;
    QVariantAnimation clock_;
};

} // namespace arcuate
