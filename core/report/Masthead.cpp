#include "report/Masthead.h"

#include "drawing/Viewport.h"
#include "wording/Wording.h"

#include <QDate>

namespace arcuate {
namespace {

constexpr double logoHeight = 150;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Masthead)
};

double writeLetterhead(Page& page, const Stationery& stationery) {
    QRectF box = page.area();
    double bottom = 0;
    if (!stationery.logo.isNull()) {
        QRectF frame =
            fitIn({0, 0, 4 * logoHeight, logoHeight}, 1.0 * stationery.logo.width() / stationery.logo.height());
        frame.moveTopRight(box.topRight());
        page.painter().drawImage(frame, stationery.logo);
        box.setRight(frame.left() - Page::gap);
        bottom = frame.bottom();
    }
    if (QStringList lines = stationery.letterhead.split(u'\n', Qt::SkipEmptyParts); !lines.isEmpty()) {
        const double y = page.write(box, lines.takeFirst(), TextStyle::Subheading, Page::accent);
        bottom = std::max(bottom, page.write(below(box, y), lines.join(u'\n'), TextStyle::Small, Page::faint));
    }
    if (bottom == 0) {
        return 0;
    }
    page.painter().fillRect(QRectF(0, bottom + 16, page.area().width(), 4), Page::accent);
    return bottom + 20 + Page::gap;
}

double writeHead(Page& page, const Masthead& masthead, const QRectF& box) {
    page.write(box, masthead.title, TextStyle::Label, Page::accent);
    page.write(box, Words::tr("Page %1 of %2").arg(page.number()).arg(page.count()), TextStyle::Small, Page::faint,
               Qt::AlignRight);
    QStringList marks;
    if (masthead.draft) {
        marks << Words::tr("DRAFT: not signed");
    }
    if (masthead.study.simulated()) {
        marks << Wording::simulated();
    }
    page.write(box.adjusted(0, 0, -280, 0), Wording::line(marks), TextStyle::Label, Page::caution, Qt::AlignRight);
    double y = page.write(below(box, box.top() + Page::captionHeight), Wording::caseName(masthead.study),
                          page.number() == 1 ? TextStyle::Heading : TextStyle::Subheading);
    y = page.write(below(box, y), Wording::line(Wording::visitFacts(masthead.study.visit())), TextStyle::Body);
    page.rule(y + (Page::gap / 2));
    return y + (1.25 * Page::gap);
}

double writeFoot(Page& page, const QStringList& facts) {
    const QString line = Wording::line(
        facts + QStringList{Words::tr("Arcuate %1").arg(QCoreApplication::applicationVersion()),
                            Words::tr("Made %1").arg(Wording::date(QDate::currentDate().toStdSysDays()))});
    const QRectF area = page.area();
    const double top = area.bottom() - Page::captionHeight - page.heightOf(line, TextStyle::Small, area.width());
    page.rule(top - (Page::gap / 3));
    const double y = page.write(below(area, top), Wording::researchUse(), TextStyle::Label);
    page.write(below(area, y), line, TextStyle::Small, Page::faint);
    return top - Page::gap;
}

} // namespace

QByteArray composePdf(const Masthead& masthead, const std::function<void(Page&)>& fill) {
    const auto dress = [&](Page& page) {
        const bool first = page.number() == 1;
        QRectF room = below(page.area(), first ? writeLetterhead(page, masthead.stationery) : 0);
        room.setTop(writeHead(page, masthead, room));
        room.setBottom(first ? writeFoot(page, masthead.facts) : room.bottom());
        return room;
    };
    return Page::compose(masthead.title, masthead.stationery.paper, dress, fill);
}

} // namespace arcuate
