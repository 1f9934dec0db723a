#include "dicom/Deidentify.h"

#include "dicom/Dataset.h"
#include "dicom/StreamNotes.h"
#include "dicom/Writing.h"

#include <QRegularExpression>
#include <dcmtk/dcmdata/dcuid.h>
#include <ranges>

namespace arcuate::dicom {

namespace {

using Tags = std::initializer_list<DcmTagKey>;

enum class Action : std::uint8_t { Remove, Empty, Dummy, Keep, KeepWords, ShiftDate, ReplaceUid, Descend };

bool isAmong(const DcmTagKey& tag, Tags tags) {
    return std::ranges::contains(tags, tag);
}

/// Free text goes, but for what an IOD needs in order to be read.
Action actionForText(const DcmTagKey& tag) {
    if (isAmong(tag, {DCM_AccessionNumber, DCM_ReferringPhysicianName, DCM_StudyID, DCM_PositionReferenceIndicator})) {
        return Action::Empty;
    }
    if (tag == DCM_DeviceSerialNumber) {
        return Action::Dummy;
    }
    return isAmong(tag, {DCM_Manufacturer, DCM_ManufacturerModelName, DCM_SoftwareVersions, DCM_CodeValue,
                         DCM_LongCodeValue, DCM_URNCodeValue, DCM_CodeMeaning, DCM_CodingSchemeDesignator,
                         DCM_CodingSchemeVersion, DCM_RescaleType, DCM_ModalityLUTType, DCM_StackID,
                         DCM_PixelSpacingCalibrationDescription, DCM_AlgorithmName, DCM_AlgorithmVersion})
               ? Action::KeepWords
               : Action::Remove;
}

Action actionForSequence(const DcmTagKey& tag) {
    constexpr Uint16 identifying = 0x0008;
    const bool technical =
        isAmong(tag, {DCM_AnatomicRegionSequence, DCM_AnatomicRegionModifierSequence,
                      DCM_PrimaryAnatomicStructureSequence, DCM_PrimaryAnatomicStructureModifierSequence,
                      DCM_ReferencedImageSequence, DCM_SourceImageSequence, DCM_DerivationImageSequence,
                      DCM_DerivationCodeSequence, DCM_ReferencedInstanceSequence, DCM_ReferencedSeriesSequence});
    const bool ofEquipment = isAmong(tag, {DCM_ContributingEquipmentSequence, DCM_UDISequence});
    return ofEquipment || (tag.getGroup() == identifying && !technical) ? Action::Remove : Action::Descend;
}

/// The profile lists what must go. This lists what may stay, which also covers what is added to the standard later.
Action actionFor(DcmElement& element) {
    const DcmTagKey& tag = element.getTag();
    if (tag == DCM_AcquisitionContextSequence) {
        return Action::Empty;
    }
    // Identification, acquisition, relationship, the eye, pixels, presentation, functional groups and pixel data.
    constexpr std::array<Uint16, 8> groups{0x0008, 0x0018, 0x0020, 0x0022, 0x0028, 0x2050, 0x5200, 0x7FE0};
    const bool mayStay = std::ranges::contains(groups, tag.getGroup()) ||
                         isAmong(tag, {DCM_PurposeOfReferenceCodeSequence, DCM_MeasurementUnitsCodeSequence});
    if (!mayStay || tag.getElement() == 0 ||
        isAmong(tag,
                {DCM_SpecificCharacterSet, DCM_InstanceOriginStatus, DCM_RETIRED_ModifyingDeviceID,
                 DCM_ExtendedOffsetTable, DCM_ExtendedOffsetTableLengths, DCM_EncapsulatedPixelDataValueTotalLength})) {
        return Action::Remove;
    }
    switch (DcmVR(element.getVR()).getValidEVR()) {
    case EVR_SQ: return actionForSequence(tag);
    case EVR_UI: return Action::ReplaceUid;
    case EVR_DA:
    case EVR_DT: return Action::ShiftDate;
    case EVR_AE:
    case EVR_LO:
    case EVR_LT:
    case EVR_PN:
    case EVR_SH:
    case EVR_ST:
    case EVR_UC:
    case EVR_UR:
    case EVR_UT: return actionForText(tag);
    case EVR_CS:
        return isAmong(tag, {DCM_ImageType, DCM_FrameType, DCM_BodyPartExamined}) ? Action::KeepWords : Action::Keep;
    case EVR_UN: return Action::Remove;
    case EVR_OB: return isAmong(tag, {DCM_PixelData, DCM_ICCProfile}) ? Action::Keep : Action::Remove;
    default: return Action::Keep;
    }
}

class Cleaner {
public:
    Cleaner(const Disguise& disguise, const Patient& inHeader) : disguise_(disguise) {
        static const QRegularExpression between(QStringLiteral("[\\s^=,]+"));
        for (const Patient& patient : {disguise.known, inHeader}) {
            giveaways_ << QString::fromStdString(patient.name).split(between) << QString::fromStdString(patient.id)
                       << QString::fromStdString(dateText(patient.birthDate))
                       << QString::fromStdString(isoDate(patient.birthDate));
        }
        giveaways_.removeIf([](const QString& word) { return word.size() < 2; });
    }

    void clean(DcmItem& item) const {
        const std::vector<DcmElement*> elements = childrenOf<DcmElement>(item);
        // Backwards, so that the character set goes only after the text that is written in it.
        for (DcmElement* element : elements | std::views::reverse) {
            const DcmTagKey tag = element->getTag();
            switch (actionFor(*element)) {
            case Action::Remove: delete item.remove(element); break;
            case Action::Empty: element->clear(); break;
            case Action::Dummy: put(item, tag, dummy); break;
            case Action::Keep: break;
            case Action::KeepWords: put(item, tag, unlessGiveaway(text(item, tag))); break;
            case Action::ShiftDate: put(item, tag, shifted(rawText(item, tag))); break;
            case Action::ReplaceUid: put(item, tag, replaced(tag, rawText(item, tag))); break;
            case Action::Descend:
                std::ranges::for_each(childrenOf<DcmItem>(*element), [this](DcmItem* child) { clean(*child); });
                break;
            }
        }
        if (item.tagExists(DCM_FrameLaterality) && lateralityOf(disguise_.eye) != nullptr) {
            put(item, DCM_FrameLaterality, lateralityOf(disguise_.eye));
        }
    }

private:
    static constexpr const char* dummy = "REMOVED";

    /// A device may have put the patient where they do not belong.
    [[nodiscard]] std::string unlessGiveaway(const std::string& value) const {
        const QString words = QString::fromStdString(value);
        const bool tells = std::ranges::any_of(giveaways_, [&](const QString& each) {
            // A short ASCII name or ID lies inside many codes by chance.
            const QString boundary =
                each.toUtf8().size() == each.size() && each.size() < 5 ? QStringLiteral("\\b") : QString();
            return words.contains(QRegularExpression(boundary + QRegularExpression::escape(each) + boundary,
                                                     QRegularExpression::CaseInsensitiveOption));
        });
        return tells ? dummy : value;
    }

    /// The time of day stays.
    [[nodiscard]] std::string shifted(const std::string& value) const {
        constexpr std::size_t dateLength = 8;
        const std::optional<Date> date = parseDate(value.substr(0, dateLength));
        if (!date || value.contains('\\')) {
            return {};
        }
        return dateText(std::chrono::sys_days(*date) - disguise_.shift) + value.substr(dateLength);
    }

    /// Those of the standard itself name kinds of things, and not things.
    [[nodiscard]] std::string replaced(const DcmTagKey& tag, const std::string& value) const {
        QByteArrayList uids = QByteArray::fromStdString(value).split('\\');
        for (QByteArray& uid : uids) {
            if (!uid.isEmpty() && (dcmFindNameOfUID(uid.constData()) == nullptr || tag == DCM_SOPInstanceUID)) {
                uid = QByteArray::fromStdString(uidFor(disguise_.secret + uid.toStdString()));
            }
        }
        return uids.join('\\').toStdString();
    }

    const Disguise& disguise_;
    QStringList giveaways_;
};

/// A camera's JPEG can carry EXIF data with names in it.
Outcome<> dropStreamNotes(DcmDataset& data) {
    const E_TransferSyntax syntax = data.getOriginalXfer();
    if (!DcmXfer(syntax).usesEncapsulatedFormat() || syntax == EXS_RLELossless) {
        return {};
    }
    std::vector<QByteArray> streams;
    for (int frame = 0; frame < frameCount(data); ++frame) {
        const std::optional<QByteArray> stream = withoutNotes(compressedFrame(data, frame));
        if (!stream) {
            return fail(Fault::UndecodablePixels, DcmXfer(syntax).getXferName());
        }
        streams.push_back(*stream);
    }
    putCompressedFrames(data, streams);
    return {};
}

void putEye(DcmItem& data, Eye eye) {
    if (const char* letter = lateralityOf(eye)) {
        data.findAndDeleteElement(DCM_Laterality);
        put(data, DCM_ImageLaterality, letter);
    }
}

void putMethod(DcmItem& data, bool masked) {
    put(data, DCM_PatientIdentityRemoved, "YES");
    put(data, DCM_LongitudinalTemporalInformationModified, "MODIFIED");
    put(data, DCM_BurnedInAnnotation, "NO");
    std::vector<std::pair<const char*, const char*>> methods{
        {"113100", "Basic Application Confidentiality Profile"},
        {"113107", "Retain Longitudinal Temporal Information Modified Dates Option"},
        {"113108", "Retain Patient Characteristics Option"}};
    if (masked) {
        methods.emplace_back("113101", "Clean Pixel Data Option");
    }
    for (const auto& [index, method] : std::views::enumerate(methods)) {
        DcmItem* item = nullptr;
        data.findOrCreateSequenceItem(DCM_DeidentificationMethodCodeSequence, item, index);
        put(*item, DCM_CodeValue, method.first);
        put(*item, DCM_CodingSchemeDesignator, "DCM");
        put(*item, DCM_CodeMeaning, method.second);
    }
}

} // namespace

Outcome<QByteArray> deidentify(const QByteArray& bytes, const Disguise& disguise) {
    return parse(bytes).and_then([&](const std::unique_ptr<DcmFileFormat>& original) {
        // A file of its own, so that neither the preamble nor the meta header comes along.
        DcmFileFormat file(original->getAndRemoveDataset(), OFFalse);
        DcmDataset& data = *file.getDataset();
        const bool simulated = rawText(data, DCM_DerivationDescription) == simulatedMark;
        Cleaner(disguise, readVisit(data).patient).clean(data);
        putVisit(data, disguise.visit);
        putEye(data, disguise.eye);
        putMethod(data, disguise.masked);
        if (simulated) {
            put(data, DCM_DerivationDescription, simulatedMark);
        }
        return dropStreamNotes(data).and_then([&] { return serialise(file); });
    });
}

} // namespace arcuate::dicom
