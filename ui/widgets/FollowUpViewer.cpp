#include "widgets/FollowUpViewer.h"

#include "drawing/Annotations.h"
#include "drawing/TrendChart.h"
#include "drawing/Typeface.h"
#include "widgets/Commands.h"
#include "widgets/PaintedBox.h"
#include "widgets/Theme.h"
#include "wording/ReadingWording.h"
#include "wording/Wording.h"

#include <QCheckBox>
#include <QToolButton>

namespace arcuate {
namespace {

/// Slow enough to stay under three flashes a second.
constexpr std::chrono::milliseconds flickerBeat(450);
constexpr std::array eyePlaces{Place::RightPhotograph, Place::LeftPhotograph, Place::RightReport, Place::LeftReport};

QString dateOf(const Case& study) {
    return study.visit().date.transform(Wording::date).value_or(FollowUpViewer::tr("No date"));
}

} // namespace

FollowUpViewer::FollowUpViewer(Session& session, const Actions& actions)
    : session_(session), followUp_(session.followUp()), otherCaption_(makeCaption("visitCaption")),
      todayCaption_(makeCaption("visitCaption")),
      other_(new ImageCanvas(followUp_.baseline(), followUp_.place(),
                             [this](QPainter& painter, const QRectF& imageRect) {
                                 if (const OtherVisit* visit = followUp_.baselineVisit();
                                     visit != nullptr && visit->reading && !session_.current().isVeiled()) {
                                     paintMarks(painter, imageRect, followUp_.baseline(), *visit->reading);
                                 }
                             })),
      today_(new ImageCanvas(session.current(), followUp_.place(),
                             [this](QPainter& painter, const QRectF& imageRect) { paintToday(painter, imageRect); })),
      notice_(makeLabel(Text::Caution, {}, "followUpNotice")),
      charts_(new PaintedBox([this](QPainter& painter, const QRectF& box) {
          painter.setFont(typeface(11));
          paintTrends(painter, box, followUp_.trends(),
                      {.text = colours().text,
                       .faint = colours().faint,
                       .grid = colours().line,
                       .right = colours().accent,
                       .left = colours().caution});
      })),
      devices_(makeLabel(Text::Note, {}, "deviceChanges")) {
    makeTimeline();
    charts_->setAccessibleName(tr("Values over time"));
    charts_->setMinimumHeight(140);

    auto* pictures = new QHBoxLayout;
    pictures->setSpacing(8);
    for (const auto& [caption, canvas] : {std::pair(otherCaption_, other_), {todayCaption_, today_}}) {

        auto* column = new QVBoxLayout(new QWidget);
        column->setContentsMargins({});
        column->setSpacing(4);
        column->addWidget(caption);
        column->addWidget(canvas, 1);
        pictures->addWidget(column->parentWidget(), 1);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(timeline_);
    layout->addLayout(makeTabs(actions));
    layout->addWidget(notice_);
    layout->addLayout(pictures, 7);
    layout->addWidget(charts_, 2);
    layout->addWidget(devices_);

    beat_.setInterval(flickerBeat);
    connect(&beat_, &QTimer::timeout, this, [this] {
        showsOther_ = !showsOther_;
        refreshCaptions();
    });
    follow(this, [this] { refresh(); }, followUp_, session.reading());
}

void FollowUpViewer::makeTimeline() {
    timeline_->setObjectName("timeline");
    timeline_->setAccessibleName(tr("Visits"));
    timeline_->setFlow(QListView::LeftToRight);
    timeline_->setFixedHeight(72);
    timeline_->setFont(typeface(12));
    timeline_->setFocusPolicy(Qt::NoFocus);
    timeline_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(timeline_, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { followUp_.chooseBaseline(index.data(Qt::UserRole).toLongLong()); });
    connect(timeline_, &QListWidget::doubleClicked, this,
            [this](const QModelIndex& index) { session_.openCase(index.data(Qt::UserRole).toLongLong()); });
}

QLayout* FollowUpViewer::makeTabs(const Actions& actions) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const Place place : eyePlaces) {
        const bool photograph = place == Place::RightPhotograph || place == Place::LeftPhotograph;
        auto* action = new QAction(
            (photograph ? tr("%1 photograph") : tr("%1 report")).arg(Wording::initials(eyeAt(place))), this);
        action->setCheckable(true);
        triggers(this)(action, [this, place] { followUp_.setPlace(place); });
        QToolButton* tab = tabFor(action);
        row->addWidget(tab);
        follow(
            this,
            [=, this] {
                action->setChecked(followUp_.place() == place);
                tab->setVisible(hasAnythingAt(place));
            },
            followUp_);
    }
    row->addStretch();
    auto* attach = buttonFor<QCheckBox>(actions.attach, tr("Attach"));
    for (QWidget* control : QWidgetList{buttonFor<QCheckBox>(actions.flicker, tr("Flicker")), attach,
                                        linkFor(actions.followUp, tr("Back"))}) {
        row->addSpacing(12);
        row->addWidget(control);
    }
    connect(actions.attach, &QAction::enabledChanged, attach, &QWidget::setVisible);
    return row;
}

bool FollowUpViewer::hasAnythingAt(Place place) const {
    return session_.current().at(place).index || followUp_.baseline().at(place).index;
}

void FollowUpViewer::showNextPlace() {
    for (std::size_t step = 1; step < eyePlaces.size(); ++step) {
        if (const Place next = eyePlaces.at((std::to_underlying(followUp_.place()) + step) % eyePlaces.size());
            hasAnythingAt(next)) {
            followUp_.setPlace(next);
            return;
        }
    }
}

void FollowUpViewer::paintMarks(QPainter& painter, const QRectF& imageRect, const CasePresenter& presenter,
                                const Reading& reading) const {
    const Image& image = *presenter.imageAt(followUp_.place());
    const Marks& marks = reading.marksOn(image);
    if (marks.disc && presenter.display().overlays.outlines) {
        paintDisc(painter, imageRect, *marks.disc, 1);
    }
    if (presenter.display().annotations) {
        paintAnnotations(painter, imageRect, image, presenter.at(followUp_.place()).frame, marks);
    }
}

void FollowUpViewer::paintToday(QPainter& painter, const QRectF& imageRect) {
    if (!isFlickering()) {
        paintMarks(painter, imageRect, session_.current(), session_.reading().reading());
    } else if (showsOther_) {
        followUp_.aligned().paint(painter, imageRect, today_->rect(), devicePixelRatioF(),
                                  session_.current().display().adjustments);
    }
}

QString FollowUpViewer::captionOf(const CasePresenter& presenter, const QString& role) const {
    return presenter.isOpen()
               ? Wording::line({Wording::describe(eyeAt(followUp_.place())), dateOf(presenter.study()), role})
               : QString();
}

void FollowUpViewer::refreshCaptions() {
    const bool other = isFlickering() && showsOther_;
    otherCaption_->setText(captionOf(followUp_.baseline(), tr("Baseline")));
    todayCaption_->setText(other ? captionOf(followUp_.baseline(), tr("Baseline, aligned"))
                                 : captionOf(session_.current(), tr("This visit")));
    other_->setAccessibleName(otherCaption_->text());
    today_->setAccessibleName(captionOf(session_.current(), tr("This visit")));
    today_->update();
}

void FollowUpViewer::refreshTimeline() {
    const CaseFile& file = session_.reading().file();
    std::vector<OtherVisit> visits = file.otherVisits;
    visits.push_back({.id = file.id, .study = file.study, .reading = session_.reading().reading()});
    std::ranges::stable_sort(visits, {}, [](const OtherVisit& visit) { return visit.study.visit().date; });
    while (timeline_->count() > std::ssize(visits)) {
        delete timeline_->takeItem(0);
    }
    for (const auto& [row, visit] : std::views::enumerate(visits)) {
        const bool isToday = visit.id == file.id;
        QStringList lines{isToday ? Wording::line({dateOf(visit.study), tr("This visit")}) : dateOf(visit.study)};
        for (const Eye eye : bothEyes) {
            const bool told =
                visit.reading && visit.reading->of(eye).impression && (isToday || !session_.current().isVeiled());
            lines << Wording::initials(eye) + QStringLiteral("  ") +
                         (told ? ReadingWording::impression(visit.reading->of(eye)) : QStringLiteral("–"));
        }
        QListWidgetItem* item =
            row < timeline_->count() ? timeline_->item(static_cast<int>(row)) : new QListWidgetItem(timeline_);
        item->setText(lines.join(u'\n'));
        item->setData(Qt::UserRole, static_cast<qlonglong>(visit.id));
        item->setFlags(isToday ? Qt::ItemIsEnabled : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setSelected(visit.id == followUp_.baseline().id());
    }
}

void FollowUpViewer::refresh() {
    if (!followUp_.isOpen() || !session_.reading().isOpen()) {
        beat_.stop();
        return;
    }
    if (isFlickering() != beat_.isActive()) {
        isFlickering() ? beat_.start() : beat_.stop();
    }
    other_->setPlace(followUp_.place());
    today_->setPlace(followUp_.place());
    other_->parentWidget()->setVisible(followUp_.baseline().isOpen() && !isFlickering());
    const QString obstacle = followUp_.flickers() ? followUp_.flickerObstacle() : QString();
    showText(*notice_, followUp_.visits().empty()
                           ? tr("The archive has no other visit with this patient's ID, name and birth date.")
                           : obstacle);
    showText(*devices_, deviceChanges(followUp_.trends()).join(u' '));
    refreshTimeline();
    refreshCaptions();
    charts_->update();
}

} // namespace arcuate
