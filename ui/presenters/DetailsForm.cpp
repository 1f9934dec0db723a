#include "presenters/DetailsForm.h"

#include <QStringList>

#include <ranges>

namespace arcuate {
namespace {

std::optional<Date> typedDate(const QString& text) {
    // Year first only, since 03/04/1960 is read both ways.
    const QStringList parts = text.trimmed().replace(u'/', u'-').replace(u'.', u'-').split(u'-');
    if (parts.size() == 3 && parts[0].size() == 4) {
        return parseDate(
            (parts[0] + parts[1].rightJustified(2, u'0') + parts[2].rightJustified(2, u'0')).toStdString());
    }
    return std::nullopt;
}

} // namespace

DetailsForm::DetailsForm(Case study) : study_(std::move(study)) {
    const Visit known = study_.visit();
    const QString name = QString::fromStdString(known.patient.name);
    id = QString::fromStdString(known.patient.id);
    familyName = name.section(u'^', 0, 0);
    givenNames = name.section(u'^', 1);
    birthDate = QString::fromStdString(isoDate(known.patient.birthDate));
    visitDate = QString::fromStdString(isoDate(known.date));
    age = known.age ? QString::number(*known.age) : QString();
    sex = known.sex;
    for (const Image& image : study_.images) {
        images.push_back({.eye = image.eye});
    }
}

std::optional<int> DetailsForm::ageFromDates() const {
    const auto born = typedDate(birthDate);
    const auto examined = typedDate(visitDate);
    return born && examined ? ageOn(*examined, *born) : std::nullopt;
}

std::expected<Visit, QString> DetailsForm::visit() const {
    for (const QString& date : {birthDate, visitDate}) {
        if (!date.trimmed().isEmpty() && !typedDate(date)) {
            return std::unexpected(tr("Write dates as year-month-day, such as 1960-01-15."));
        }
    }
    if (typedDate(birthDate) && typedDate(visitDate) && !ageFromDates()) {
        return std::unexpected(tr("The birth date does not fit the date of the examination."));
    }
    bool isNumber = false;
    const int years = age.toInt(&isNumber);
    if (!age.trimmed().isEmpty() && (!isNumber || years < 0 || years > oldestAge)) {
        return std::unexpected(tr("Write the age in whole years, or leave it empty."));
    }
    // Spaces around "^" belong to a name from DICOM, and would make another patient if they were lost.
    const QString typed = givenNames.trimmed().isEmpty() ? familyName : familyName + u'^' + givenNames;
    const Patient& known = study_.images.front().visit.patient;
    const QString tidy =
        givenNames.trimmed().isEmpty() ? familyName.trimmed() : familyName.trimmed() + u'^' + givenNames.trimmed();
    return Visit{.patient = {.issuer = known.issuer,
                             .id = id.trimmed().toStdString(),
                             .name = typed.toStdString() == known.name ? known.name : tidy.toStdString(),
                             .birthDate = typedDate(birthDate)},
                 .date = typedDate(visitDate),
                 .age = ageFromDates().or_else([&] { return isNumber ? std::optional(years) : std::nullopt; }),
                 .sex = sex};
}

std::expected<std::vector<Correction>, QString> DetailsForm::corrections() const {
    return visit().transform([this](const Visit& typed) {
        const bool visitChanged = typed != study_.visit();
        std::vector<Correction> changes;
        for (const auto& [before, row] : std::views::zip(study_.images, images)) {
            Image after = before;
            if (row.included && visitChanged) {
                after.visit = typed;
            }
            if (row.eye != before.eye) {
                after.eye = row.eye;
                after.eyeSource = EyeSource::User;
                after.chosen = false;
            }
            if (after != before) {
                changes.push_back({.before = before, .after = after});
            }
        }
        return changes;
    });
}

} // namespace arcuate
