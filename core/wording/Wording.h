#pragma once

#include "clinical/Case.h"
#include "clinical/Error.h"

#include <QCoreApplication>
#include <QDate>
#include <QStringList>

namespace arcuate {

/// The words for clinical values, shared by the window, the report and the command line. All of it is plain text.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString describe(const Error& error);
    static QString describe(Withheld reason);
    static QString describe(Status status);
    static QString describe(Eye eye);
    /// "OD" or "OS".
    static QString initials(Eye eye);
    static QString describe(Sex sex);
    static QString describe(ImageKind kind);

    /// "Family, Given", or what identifies the case instead.
    static QString caseName(const Case& study);
    static QString caseName(const Patient& patient, const std::string& firstFileName);
    static QString personName(const std::string& dicomName);
    /// ID, issuer and birth date.
    static QStringList patientFacts(const Patient& patient);
    /// Those, then age, sex and visit date.
    static QStringList visitFacts(const Visit& visit);
    static QString date(Date day);
    static QString month(Date day);
    /// With as many decimals as it has.
    static QString number(double value);
    /// The eye, where it came from if not from the camera, and what the image is.
    static QString caption(const Image& image, const QStringList& remarks = {});
    static QString captionOfFrame(const Image& image, int frame);

    static QString researchUse();
    static QString simulated();

    /// Joins short facts on one line.
    static QString line(const QStringList& facts);
};

QDate toQDate(Date day);

} // namespace arcuate
