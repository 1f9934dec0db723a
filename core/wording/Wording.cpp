#include "wording/Wording.h"

#include <QLocale>
#include <QRegularExpression>

namespace arcuate {

QString Wording::describe(Withheld reason) {
    switch (reason) {
    case Withheld::NotFundus: return tr("This is neither a colour photograph of one fundus nor a legible report.");
    case Withheld::OtherLayout: return tr("The model was not trained on reports of this layout.");
    case Withheld::OwnExport: return tr("Arcuate wrote this, and never scores its own exports.");
    case Withheld::ResearchOnly:
        return tr("The model was trained on simulated reports, so its score is only in the research view, which opens "
                  "from the gaze view.");
    case Withheld::NotColour: return tr("The model reads colour photographs only.");
    case Withheld::BothEyes: return tr("The model reads one eye at a time, and this picture is of both.");
    case Withheld::NoField: return tr("The picture does not show one recognisable fundus.");
    case Withheld::TooSmall: return tr("The photograph has too few pixels to judge the disc.");
    case Withheld::TooDark: return tr("The photograph is too dark to judge the disc.");
    case Withheld::Blurred: return tr("The photograph is too blurred or grainy to judge the disc.");
    case Withheld::WashedOut: return tr("The photograph is washed out by glare or hazy media.");
    case Withheld::NoDisc: return tr("The optic disc cannot be made out: it is out of view, blurred or obscured.");
    case Withheld::PageUndrawable: return tr("The first page could not be drawn.");
    case Withheld::PageBlurred: return tr("The report is too blurred or coarse to read.");
    case Withheld::DiscCutOff: return tr("Part of the disc is cut off or hidden.");
    }
    return {};
}

QString Wording::describe(Status status) {
    switch (status) {
    case Status::Scored: return tr("Scored");
    case Status::Ungradable: return tr("Ungradable");
    case Status::Unsupported: return tr("Not scored");
    }
    return {};
}

QString Wording::describe(Eye eye) {
    switch (eye) {
    case Eye::Right: return tr("OD (right)");
    case Eye::Left: return tr("OS (left)");
    case Eye::Both: return tr("OU (both)");
    case Eye::Unknown: return tr("Eye unknown");
    case Eye::Conflict: return tr("Eye in conflict");
    }
    return {};
}

QString Wording::initials(Eye eye) {
    return eye == Eye::Right ? tr("OD") : tr("OS");
}

QString Wording::describe(Sex sex) {
    switch (sex) {
    case Sex::Female: return tr("Female");
    case Sex::Male: return tr("Male");
    case Sex::Unknown: return tr("Sex unknown");
    }
    return {};
}

QString Wording::describe(ImageKind kind) {
    switch (kind) {
    case ImageKind::Fundus: return tr("Photograph");
    case ImageKind::Report: return tr("Report");
    case ImageKind::Volume: return tr("OCT volume");
    case ImageKind::Other: return tr("Image");
    }
    return {};
}

QString Wording::personName(const std::string& dicomName) {
    // PS3.5 6.2.1: "=" parts the spellings of a name in several scripts, and "^" its components.
    static const QRegularExpression between(QStringLiteral("(?<=.)=+"));
    QStringList spellings;
    for (const QString& spelling : QString::fromStdString(dicomName).split(between, Qt::SkipEmptyParts)) {
        QStringList parts = spelling.split(u'^', Qt::SkipEmptyParts);
        if (parts.size() > 1) {
            parts.first() += u',';
        }
        spellings << parts.join(u' ');
    }
    return spellings.join(QStringLiteral(" / "));
}

QString Wording::caseName(const Case& study) {
    return caseName(study.images.front().visit.patient, study.images.front().fileName);
}

QString Wording::caseName(const Patient& patient, const std::string& firstFileName) {
    if (!patient.name.empty()) {
        return personName(patient.name);
    }
    return patient.id.empty() ? tr("Unidentified: %1").arg(QString::fromStdString(firstFileName)) : tr("No name");
}

QStringList Wording::patientFacts(const Patient& patient) {
    QStringList facts{patient.id.empty() ? tr("No ID") : tr("ID %1").arg(QString::fromStdString(patient.id))};
    if (!patient.issuer.empty()) {
        facts << tr("Issued by %1").arg(QString::fromStdString(patient.issuer));
    }
    if (patient.birthDate) {
        facts << tr("Born %1").arg(date(*patient.birthDate));
    }
    return facts;
}

QStringList Wording::visitFacts(const Visit& visit) {
    QStringList facts = patientFacts(visit.patient);
    facts << (visit.age ? tr("Age %1").arg(*visit.age) : tr("Age unknown")) << describe(visit.sex)
          << (visit.date ? tr("Examined %1").arg(date(*visit.date)) : tr("Date unknown"));
    return facts;
}

QString Wording::date(Date day) {
    // The month is a word, because 03/04 is read both ways.
    return QLocale().toString(toQDate(day), tr("d MMM yyyy"));
}

QString Wording::month(Date day) {
    return QLocale().toString(toQDate(day), tr("MMM yyyy"));
}

QString Wording::number(double value) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value);
}

QString Wording::captionOfFrame(const Image& image, int frame) {
    return caption(image,
                   image.frames > 1 ? QStringList{tr("%1 of %2").arg(frame + 1).arg(image.frames)} : QStringList());
}

QString Wording::caption(const Image& image, const QStringList& remarks) {
    const QStringList quality = image.lossy ? QStringList{tr("Lossy")} : QStringList();
    if (image.ownExport && image.eye == Eye::Unknown) {
        return line(QStringList{image.title.empty() ? describe(image.kind) : QString::fromStdString(image.title)} +
                    remarks + quality);
    }
    QString eye = describe(image.eye);
    if (image.eyeSource == EyeSource::FileName && image.eye != Eye::Unknown) {
        eye = tr("%1, from the file name").arg(eye);
    } else if (image.eyeSource == EyeSource::User) {
        eye = tr("%1, set by hand").arg(eye);
    }
    if (image.attached && image.visit.date) {
        eye = line({eye, tr("Attached, from %1").arg(date(*image.visit.date))});
    }
    if (image.kind == ImageKind::Fundus) {
        // That it is a photograph goes without saying, where room is short.
        return line(QStringList{eye} + quality + (remarks.isEmpty() ? QStringList{describe(image.kind)} : remarks));
    }
    return line(QStringList{eye, image.title.empty() ? describe(image.kind) : QString::fromStdString(image.title)} +
                remarks + quality);
}

QString Wording::researchUse() {
    return tr("Research software, not a certified medical device.");
}

QString Wording::simulated() {
    return tr("SIMULATED");
}

QString Wording::line(const QStringList& facts) {
    return facts.join(QStringLiteral("  ·  "));
}

QDate toQDate(Date day) {
    return {day};
}

} // namespace arcuate
