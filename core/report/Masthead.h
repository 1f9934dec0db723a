#pragma once

#include "clinical/Case.h"
#include "report/Page.h"

namespace arcuate {

/// A clinic's paper.
struct Stationery {
    static constexpr int mostLines = 6;
    static constexpr int mostLetters = 500;

    /// The first line is its name.
    QString letterhead;
    QImage logo;
    QPageSize paper{QPageSize::A4};
};

/// What every page of a PDF says about itself.
struct Masthead {
    QString title;
    Case study;
    Stationery stationery;
    bool draft = false;
    /// For the foot of the first page, beside the program and the date.
    QStringList facts;
};

/// Every page has the title, the patient and its number. The first also has the letterhead, and says that this is
/// research software.
QByteArray composePdf(const Masthead& masthead, const std::function<void(Page&)>& fill);

} // namespace arcuate
