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

/// Of a name in several scripts, the first spelling.
std::pair<QString, QString> nameParts(const std::string& dicomName) {
    const QString name = QString::fromStdString(dicomName).section(u'=', 0, 0, QString::SectionSkipEmpty);
    return {name.section(u'^', 0, 0), name.section(u'^', 1)};
}

} // namespace

DetailsForm::DetailsForm(Case study) : study_(std::move(study)) {
    // An attached image is corrected in its own case.
    std::erase_if(study_.images, [](const Image& image) { return image.attached; });
    const Visit known = study_.visit();

    id = QString::fromStdString(known.patient.id);
    issuer = QString::fromStdString(known.patient.issuer);
    std::tie(familyName, givenNames) = nameParts(known.patient.name);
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

QString DetailsForm::advice() const {
    const bool undated = !id.trimmed().isEmpty() && visitDate.trimmed().isEmpty();
    return undated ? tr("Without an examination date, these images cannot join others of this patient.") : QString();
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
    // A name that was not edited stays to the letter, since any change would make another patient.
    const std::string& knownName = study_.images.front().visit.patient.name;
    const QString tidy =
        givenNames.trimmed().isEmpty() ? familyName.trimmed() : familyName.trimmed() + u'^' + givenNames.trimmed();
    return Visit{
        .patient = {.issuer = issuer.trimmed().toStdString(),
                    .id = id.trimmed().toStdString(),
                    .name = std::pair(familyName, givenNames) == nameParts(knownName) ? knownName : tidy.toStdString(),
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
