#include "dicom/Modules.h"

#include <QCoreApplication>
#include <QDateTime>
#include <format>

namespace arcuate::dicom {

namespace {

void putStudy(DcmItem& data, const QByteArray& sibling) {
    const auto source = sibling.isEmpty() ? std::make_unique<DcmFileFormat>() : parse(sibling);
    for (const DcmTagKey& tag :
         {DCM_StudyTime, DCM_StudyID, DCM_AccessionNumber, DCM_ReferringPhysicianName, DCM_StudyDescription}) {
        if (const std::string value = source ? text(*(*source)->getDataset(), tag) : std::string();
            !value.empty() || tag != DCM_StudyDescription) {
            put(data, tag, value);
        }
    }
}

} // namespace

const char* lateralityOf(Eye eye) {
    switch (eye) {
    case Eye::Right: return "R";
    case Eye::Left: return "L";
    case Eye::Both: return "B";
    default: return nullptr;
    }
}

void putVisit(DcmItem& item, const Visit& visit) {
    const auto whole = [](std::string value) {
        std::ranges::replace(value, '\\', '/');
        return value;
    };
    put(item, DCM_SpecificCharacterSet, "ISO_IR 192");
    put(item, DCM_StudyDate, dateText(visit.date));
    put(item, DCM_PatientName, whole(visit.patient.name));
    put(item, DCM_PatientID, whole(visit.patient.id));
    put(item, DCM_PatientBirthDate, dateText(visit.patient.birthDate));
    put(item, DCM_PatientSex, code(visit.sex));
    if (!visit.patient.issuer.empty()) {
        put(item, DCM_IssuerOfPatientID, whole(visit.patient.issuer));
    }
    if (visit.age) {
        put(item, DCM_PatientAge, std::format("{:03}Y", *visit.age));
    }
}

void putModules(DcmItem& data, const Image& image, const char* sopClass, const char* modality,
                const Provenance& provenance) {
    putVisit(data, image.visit);
    putStudy(data, provenance.sibling);
    put(data, DCM_StudyInstanceUID, image.bundle);
    put(data, DCM_SeriesInstanceUID, provenance.series.empty() ? seriesOf(image.uid) : provenance.series);
    put(data, DCM_SeriesDescription, asOneValue(image.title));
    put(data, DCM_SeriesNumber, std::to_string(provenance.seriesNumber));
    put(data, DCM_Modality, modality);
    put(data, DCM_SOPClassUID, sopClass);
    put(data, DCM_SOPInstanceUID, image.uid);
    put(data, DCM_InstanceNumber, std::to_string(provenance.instanceNumber));
    put(data, DCM_Manufacturer, image.device.empty() ? "Arcuate" : asOneValue(image.device));
    if (image.ownExport) {
        put(data, DCM_ManufacturerModelName, exportMark);
        put(data, DCM_SoftwareVersions, QCoreApplication::applicationVersion().toStdString());
    }
    const std::string made = provenance.made.transform(momentText).value_or(std::string());
    put(data, DCM_ContentDate, made.substr(0, 8));
    put(data, DCM_ContentTime, made.empty() ? made : made.substr(8));
    if (image.simulated) {
        put(data, DCM_DerivationDescription, simulatedMark);
    }
}

std::string momentText(Moment at) {
    return QDateTime::fromSecsSinceEpoch(at.time_since_epoch().count()).toString(u"yyyyMMddHHmmss").toStdString();
}

std::string asOneValue(const std::string& value) {
    // Validators count bytes.
    constexpr qsizetype longest = 64;
    QString line = QString::fromStdString(value).simplified().replace(u'\\', u'/').left(longest);
    while (line.toUtf8().size() > longest || (!line.isEmpty() && line.back().isHighSurrogate())) {
        line.chop(1);
    }
    return line.toStdString();
}

std::string seriesOf(const std::string& instance) {
    return uidFor(instance);
}

} // namespace arcuate::dicom
