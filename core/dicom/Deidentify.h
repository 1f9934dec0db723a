#pragma once

#include "clinical/Error.h"
#include "clinical/Image.h"

#include <QByteArray>

namespace arcuate::dicom {

/// Who an object is to be of instead.
struct Disguise {
    /// With no birth date. It is the record's, so corrections hold.
    Visit visit;
    Eye eye = Eye::Unknown;
    /// Every other date moves back as far.
    std::chrono::days shift{};
    /// New UIDs follow from the old ones and this.
    std::string secret;
    /// The patient whom the record names, beside the one in the header.
    Patient known;
    bool masked = false;
};

/// A copy by the PS3.15 basic profile, with modified dates and with age and sex. It keeps only attributes that are
/// known to describe the picture, and the pixels as they are, so it is not for those that may show a name.
Outcome<QByteArray> deidentify(const QByteArray& bytes, const Disguise& disguise);

} // namespace arcuate::dicom
