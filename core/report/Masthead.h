#pragma once

#include "clinical/Case.h"
#include "report/Page.h"

namespace arcuate {

/// The title and whose visit it is, which head every page. Returns where they end.
double writeMasthead(Page& page, const QString& title, const Case& study);

/// That this is research software, then the facts, the program and the date. Returns where they begin.
double writeFooter(Page& page, const QStringList& facts);

} // namespace arcuate
