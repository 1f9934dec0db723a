// Shared by this library's writers only.
#pragma once

#include "dicom/Dataset.h"
#include "dicom/Writing.h"

namespace arcuate::dicom {

/// The patient, study, series, equipment and instance, as every object that Arcuate writes has them.
void putModules(DcmItem& data, const Image& image, const char* sopClass, const char* modality,
                const Provenance& provenance);

/// YYYYMMDDHHMMSS, in local time.
std::string momentText(Moment at);

/// One value of at most 64 characters, with none that would part it.
std::string asOneValue(const std::string& value);

/// The series of an object that has one to itself.
std::string seriesOf(const std::string& instance);

} // namespace arcuate::dicom
