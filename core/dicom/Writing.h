// Each object takes its patient, eye, title and UID from an `Image`, whose bundle becomes its Study Instance UID.
#pragma once

#include "clinical/CaseFile.h"
#include "dicom/Dicom.h"

namespace arcuate::dicom {

/// What a new object says of where it came from.
struct Provenance {
    /// An object of the study that it joins, whose time, accession number and the like it repeats.
    QByteArray sibling;
    std::vector<Reference> sources;
    /// If empty, it has a series to itself.
    std::string series;
    int seriesNumber = 1;
    int instanceNumber = 1;
    std::optional<Moment> made;
    bool isSigned = false;
};

/// A Secondary Capture object.
QByteArray writePicture(const Image& image, const cv::Mat& rgb, const Provenance& provenance = {});

/// An Encapsulated PDF object.
QByteArray writePdf(const Image& image, const QByteArray& pdf, const Provenance& provenance = {});

/// What a structured report needs beyond its signature.
struct ReportSetting {
    std::string organisation;
    /// By hash: the images that can be pointed to.
    std::map<std::string, Reference> images;
    /// The structured report that an addendum amends.
    std::optional<std::string> amends;
};

/// A TID 1500 report of what was signed. It has the model's scores only if the signed PDF has them.
Outcome<QByteArray> writeStructuredReport(const Image& image, const Signature& signature, const ReportSetting& setting,
                                          const Provenance& provenance);

/// A UID that is the same whenever the name is.
std::string uidFor(QByteArrayView name);

} // namespace arcuate::dicom
