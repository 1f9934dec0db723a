#include "report/Masthead.h"

#include "wording/Wording.h"

namespace arcuate {
namespace {

struct Masthead {
    Q_DECLARE_TR_FUNCTIONS(Masthead)
};

} // namespace

double writeMasthead(Page& page, const QString& title, const Case& study) {
    const QRectF area = page.area();
    page.write(area, page.number() == 1 ? title : Wording::line({title, Masthead::tr("Page %1").arg(page.number())}),
               TextStyle::Label, Page::accent);
    if (study.simulated()) {
        page.write(area, Wording::simulated(), TextStyle::Label, Page::caution, Qt::AlignRight);
    }
    double y = page.write(below(area, Page::captionHeight), Wording::caseName(study), TextStyle::Heading);
    y = page.write(below(area, y), Wording::line(Wording::visitFacts(study.visit())), TextStyle::Body);
    page.rule(y + (Page::gap / 2));
    return y + (Page::gap / 4);
}

double writeFooter(Page& page, const QStringList& facts) {
    const QString line = Wording::line(
        facts + QStringList{Masthead::tr("Arcuate %1").arg(QCoreApplication::applicationVersion()),
                            Masthead::tr("Exported %1").arg(Wording::date(QDate::currentDate().toStdSysDays()))});
    const QRectF area = page.area();
    const double top = area.bottom() - Page::captionHeight - page.heightOf(line, TextStyle::Small, area.width());
    page.rule(top - (Page::gap / 3));
    const double y = page.write(below(area, top), Wording::researchUse(), TextStyle::Label);
    page.write(below(area, y), line, TextStyle::Small, Page::faint);
    return top;
}

} // namespace arcuate
