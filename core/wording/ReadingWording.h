#pragma once

#include "clinical/LogEntry.h"
#include "clinical/Trend.h"

#include <QCoreApplication>

namespace arcuate {

/// The words for what readers enter and do, shared by the window and the report. All of it is plain text.
class ReadingWording {
    Q_DECLARE_TR_FUNCTIONS(ReadingWording)

public:
    static QString describe(Impression impression);
    static QString describe(DiscFinding finding);
    static QString describe(Presence presence);
    static QString describe(Measure measure);
    static QString describe(Question question);
    static QString describe(Choice choice);
    static QString describe(Instrument instrument);
    static QString describe(Recall recall);
    static QString describe(CaseState state);
    static QString describe(Delivery delivery);
    static QString describe(Deed deed);
    static QString describe(Matter matter);
    static QString describe(Length length);

    /// With its stage, or the reason that it cannot be graded.
    static QString impression(const EyeReading& eye);
    static QString unit(Measure measure);
    static QString value(Measure measure, double value);
    static QString title(const Trend& trend);

    static QString reader(const std::string& name);
    /// In local time.
    static QString moment(Moment at);
    /// Who signed what, and when.
    static QString signing(const Signature& signature);
};

} // namespace arcuate
