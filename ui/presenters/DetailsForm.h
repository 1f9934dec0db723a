#pragma once

#include "archive/Images.h"

#include <QCoreApplication>

#include <expected>

namespace arcuate {

/// A case's patient and eyes as the user types them, and the corrections that follow.
class DetailsForm {
    Q_DECLARE_TR_FUNCTIONS(DetailsForm)

public:
    explicit DetailsForm(Case study);

    struct ImageRow {
        Eye eye = Eye::Unknown;
        /// Whether the patient details apply to it. Leaving an image out parts it from the others.
        bool included = true;
    };

    QString id;
    QString issuer;
    QString familyName;
    QString givenNames;
    QString birthDate;
    QString visitDate;
    QString age;
    Sex sex = Sex::Unknown;
    /// In step with the case's images.
    std::vector<ImageRow> images;

    /// Where both dates are given, they decide the age.
    [[nodiscard]] std::optional<int> ageFromDates() const;

    /// What keeps valid details from joining another case, if anything.
    [[nodiscard]] QString advice() const;

    /// For the images that change, or what is wrong with the form.
    [[nodiscard]] std::expected<std::vector<Correction>, QString> corrections() const;

private:
    [[nodiscard]] std::expected<Visit, QString> visit() const;

    Case study_;
};

} // namespace arcuate
