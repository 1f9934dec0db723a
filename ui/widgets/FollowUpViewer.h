#pragma once

#include "presenters/Session.h"
#include "widgets/Actions.h"
#include "widgets/ImageCanvas.h"

#include <QLabel>
#include <QListWidget>

namespace arcuate {

/// The patient's visits, one of them beside the open case or flickering with it, and the values over time.
class FollowUpViewer : public QWidget {
    Q_OBJECT

public:
    FollowUpViewer(Session& session, const Actions& actions);

    [[nodiscard]] ImageCanvas& canvas() const { return *today_; }
    void showNextPlace();

private:
    QLayout* makeTabs(const Actions& actions);
    void makeTimeline();
    void paintToday(QPainter& painter, const QRectF& imageRect);
    void paintMarks(QPainter& painter, const QRectF& imageRect, const CasePresenter& presenter,
                    const Reading& reading) const;
    [[nodiscard]] bool isFlickering() const { return followUp_.flickers() && followUp_.flickerObstacle().isEmpty(); }
    [[nodiscard]] bool hasAnythingAt(Place place) const;
    [[nodiscard]] QString captionOf(const CasePresenter& presenter, const QString& role) const;
    void refreshTimeline();
    void refreshCaptions();
    void refresh();

    Session& session_;
    FollowUpPresenter& followUp_;
    QListWidget* timeline_ = new QListWidget;
    QLabel* otherCaption_;
    QLabel* todayCaption_;
    ImageCanvas* other_;
    ImageCanvas* today_;
    QLabel* notice_;
    QWidget* charts_;
    QLabel* devices_;
    QTimer beat_;
    bool showsOther_ = false;
};

} // namespace arcuate
