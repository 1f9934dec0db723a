#include "widgets/FindingsPage.h"

#include "drawing/Typeface.h"
#include "widgets/Commands.h"
#include "widgets/Theme.h"
#include "wording/ReadingWording.h"
#include "wording/Wording.h"

#include <QKeyEvent>
#include <QPainter>

namespace arcuate {
namespace {

constexpr std::array presences{Presence::Present, Presence::Questionable, Presence::Absent};
constexpr std::array<char16_t, 3> signs{u'+', u'?', u'−'};
constexpr QSize segment(22, 22);

/// Three segments, of which one or none is lit. It is one stop for the keyboard.
class PresenceSwitch : public QAbstractButton {
public:
    PresenceSwitch(ReadingPresenter& reading, Eye eye, DiscFinding finding)
        : reading_(reading), eye_(eye), finding_(finding) {
        setFixedSize(3 * segment.width(), segment.height());
        setFocusPolicy(Qt::StrongFocus);
        setAccessibleName(Wording::line({Wording::describe(eye), ReadingWording::describe(finding)}));
        connect(this, &QAbstractButton::clicked, this, [this] { set(lit() < 2 ? lit() + 1 : -1); });
        follow(
            this,
            [this] {
                setAccessibleDescription(lit() < 0 ? FindingsPage::tr("Not assessed")
                                                   : ReadingWording::describe(presences.at(lit())));
                update();
            },
            reading);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? colours().accent : colours().line);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.setFont(typeface(14, QFont::DemiBold));
        for (int index = 0; index < 3; ++index) {
            const QRectF box(QPointF(index * segment.width(), 0), segment);
            if (index == lit()) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(index == 2 ? colours().faint : colours().caution);
                painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), 3, 3);
            }
            painter.setPen(index == lit() ? colours().canvas : palette().color(QPalette::Disabled, QPalette::Text));
            painter.drawText(box, Qt::AlignCenter, QChar(signs.at(index)));
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        const int index = std::clamp(event->pos().x() / segment.width(), 0, 2);
        set(index == lit() ? -1 : index);
    }

    bool event(QEvent* event) override {
        // These keys otherwise zoom, or show the help.
        if (event->type() == QEvent::ShortcutOverride && segmentOf(dynamic_cast<const QKeyEvent&>(*event))) {
            event->accept();
            return true;
        }
        return QAbstractButton::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        const int rows = event->key() == Qt::Key_Down ? 1 : -1;
        if (const std::optional<int> index = segmentOf(*event)) {
            set(*index);
        } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
            focusNextPrevChild(rows > 0);
            focusNextPrevChild(rows > 0);
        } else {
            QAbstractButton::keyPressEvent(event);
        }
    }

private:
    static std::optional<int> segmentOf(const QKeyEvent& event) {
        switch (event.key()) {
        case Qt::Key_Plus:
        case Qt::Key_Equal: return 0;
        case Qt::Key_Question: return 1;
        case Qt::Key_Minus: return 2;
        case Qt::Key_Backspace: return event.modifiers() == Qt::NoModifier ? std::optional(-1) : std::nullopt;
        default: return std::nullopt;
        }
    }

    /// -1 if it is not assessed.
    [[nodiscard]] int lit() const {
        const auto& findings = reading_.reading().of(eye_).findings;
        const auto found = findings.find(finding_);
        return found == findings.end()
                   ? -1
                   : static_cast<int>(std::ranges::find(presences, found->second) - presences.begin());
    }

    void set(int index) {
        reading_.edit([&](Reading& reading) {
            reading.of(eye_).findings.erase(finding_);
            if (index >= 0) {
                reading.of(eye_).findings[finding_] = presences.at(index);
            }
        });
    }

    ReadingPresenter& reading_;
    Eye eye_;
    DiscFinding finding_;
};

} // namespace

FindingsPage::FindingsPage(ReadingPresenter& reading) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 2, 0);
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 1);
    for (int side = 0; side < 2; ++side) {
        grid->addWidget(makeLine(Text::Label, Wording::initials(bothEyes.at(side))), 0, side + 1, Qt::AlignHCenter);
    }
    for (const DiscFinding finding : allOf<DiscFinding>()) {
        const int row = grid->rowCount();
        QLabel* name = makeLabel(Text::Body, ReadingWording::describe(finding));
        name->setFont(typeface(12));
        name->setMinimumWidth(1);
        grid->addWidget(name, row, 0);
        for (int side = 0; side < 2; ++side) {
            grid->addWidget(new PresenceSwitch(reading, bothEyes.at(side), finding), row, side + 1);
        }
    }
    grid->addWidget(makeLabel(Text::Note, tr("+ present, ? questionable, − absent. Unmarked is not assessed.")),
                    grid->rowCount(), 0, 1, -1);
}

} // namespace arcuate
