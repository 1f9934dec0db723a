#include "dicom/Association.h"

#include <QRegularExpression>
#include <ranges>

namespace arcuate::dicom {

namespace {

/// "Doe, J" finds DOE^JOHN.
std::string namePattern(const std::string& typed) {
    static const QRegularExpression comma(QStringLiteral("\\s*,\\s*"));
    const QString name = QString::fromStdString(typed).simplified().remove(u'\\').replace(comma, QStringLiteral("*^"));
    return name.isEmpty() || name.endsWith(u'*') ? name.toStdString() : name.toStdString() + '*';
}

DcmDataset keysFor(const StudyQuery& query) {
    DcmDataset keys;
    put(keys, DCM_QueryRetrieveLevel, "STUDY");
    for (const DcmTagKey& wanted : {DCM_StudyInstanceUID, DCM_IssuerOfPatientID, DCM_PatientBirthDate, DCM_PatientSex,
                                    DCM_StudyDescription, DCM_ModalitiesInStudy, DCM_NumberOfStudyRelatedInstances}) {
        keys.insertEmptyElement(wanted);
    }
    put(keys, DCM_PatientID, query.patientId);
    put(keys, DCM_PatientName, namePattern(query.name));
    put(keys, DCM_AccessionNumber, query.accession);
    put(keys, DCM_StudyDate, query.from || query.to ? dateText(query.from) + '-' + dateText(query.to) : std::string());
    // Older servers refuse a character set that they do not know, so it is named only where it matters.
    put(keys, DCM_SpecificCharacterSet, keys.containsExtendedCharacters() ? "ISO_IR 192" : "");
    return keys;
}

RemoteStudy readStudy(DcmDataset& answer) {
    RemoteStudy study{.uid = rawText(answer, DCM_StudyInstanceUID),
                      .visit = readVisit(answer),
                      .description = text(answer, DCM_StudyDescription),
                      .accession = text(answer, DCM_AccessionNumber)};
    for (const QString& modality :
         QString::fromStdString(text(answer, DCM_ModalitiesInStudy)).split(u'\\', Qt::SkipEmptyParts)) {
        study.modalities.push_back(modality.trimmed().toStdString());
    }
    if (Sint32 count = 0; answer.findAndGetSint32(DCM_NumberOfStudyRelatedInstances, count).good()) {
        study.objects = count;
    }
    return study;
}

class Search : public Association {
public:
    using Association::Association;

    OFCondition handleFINDResponse(T_ASC_PresentationContextID /*context*/, QRResponse* response,
                                   OFBool& goOn) override {
        status = response->m_status;
        goOn = DICOM_PENDING_STATUS(status);
        if (goOn && found.studies.size() == mostStudiesFound) {
            found.cutShort = true;
            goOn = OFFalse;
        } else if (goOn && response->m_dataset != nullptr) {
            found.studies.push_back(readStudy(*response->m_dataset));
        }
        return EC_Normal;
    }

    FoundStudies found;
    Uint16 status = STATUS_Pending;
};

class Retrieval : public Association {
public:
    Retrieval(const Call& call, Take take) : Association(call), name_(call.node.name), take_(std::move(take)) {}

    OFCondition handleSTORERequest(T_ASC_PresentationContextID /*context*/, DcmDataset* object, OFBool& /*goOn*/,
                                   Uint16& status) override {
        status = deliver(*object, true, take_);
        return EC_Normal;
    }

    OFCondition handleCGETResponse(T_ASC_PresentationContextID context, RetrieveResponse* response,
                                   OFBool& goOn) override {
        return handleMOVEResponse(context, response, goOn);
    }

    OFCondition handleMOVEResponse(T_ASC_PresentationContextID /*context*/, RetrieveResponse* response,
                                   OFBool& goOn) override {
        status_ = response->m_status;
        // The last response need not repeat the counts.
        delivered_ = std::max(delivered_, response->m_numberOfCompletedSubops + response->m_numberOfWarningSubops);
        failed_ = std::max<int>(failed_, response->m_numberOfFailedSubops);
        goOn = DICOM_PENDING_STATUS(status_);
        heard();
        return EC_Normal;
    }

    /// `request` sends the keys, and returns once the last response has come.
    Outcome<int> run(const char* service, const char* serviceName, const std::string& study,
                     const std::function<OFCondition(T_ASC_PresentationContextID, DcmDataset*)>& request) {
        // An empty UID, or a list, would bring other patients' studies.
        if (study.empty() || study.find_first_of("\\*?") != std::string::npos) {
            return fail(Fault::NoSuchStudy, name_);
        }
        DcmDataset keys;
        put(keys, DCM_QueryRetrieveLevel, "STUDY");
        put(keys, DCM_StudyInstanceUID, study);
        return openFor(service, serviceName)
            .and_then([&](T_ASC_PresentationContextID context) { return checked(request(context, &keys)); })
            .and_then([&]() -> Outcome<int> {
                if (status_ != STATUS_Success) {
                    // A list of the failures may still be on its way.
                    hangUp();
                }
                if (failed_ > 0) {
                    return fail(Fault::RetrievalIncomplete, name_, failed_);
                }
                return checkedStatus(status_).transform([&] { return delivered_; });
            });
    }

private:
    std::string name_;
    Take take_;
    Uint16 status_ = STATUS_Pending;
    int delivered_ = 0;
    int failed_ = 0;
};

/// An association has room for 128 proposals, so only what eye devices send is also offered compressed.
void proposeStorage(Association& association) {
    constexpr std::size_t commonSyntaxes = 6;
    constexpr std::array ofEyes{UID_OphthalmicPhotography8BitImageStorage,
                                UID_OphthalmicPhotography16BitImageStorage,
                                UID_OphthalmicTomographyImageStorage,
                                UID_VLPhotographicImageStorage,
                                UID_SecondaryCaptureImageStorage,
                                UID_MultiframeTrueColorSecondaryCaptureImageStorage,
                                UID_MultiframeGrayscaleByteSecondaryCaptureImageStorage};
    for (const char* sopClass : ofEyes) {
        association.propose(sopClass, std::nullopt, ASC_SC_ROLE_SCP);
        for (const E_TransferSyntax syntax : compressedSyntaxes | std::views::take(commonSyntaxes)) {
            association.propose(sopClass, syntax, ASC_SC_ROLE_SCP);
        }
    }
    // Those with nothing to show are taken too, since a server may give up at the first that it cannot deliver.
    constexpr std::array kinds{
        "Ophthalmic",         "Measurements",      "Macular",       "Corneal",     "IntraocularLens", "Spectacle",
        "Encapsulated",       "SecondaryCapture",  "RawData",       "BasicTextSR", "EnhancedSR",      "Comprehensive",
        "KeyObject",          "GrayscaleSoftcopy", "ColorSoftcopy", "CTImage",     "MRImage",         "Ultrasound",
        "ComputedRadiography"};
    for (const char* sopClass : std::span(dcmAllStorageSOPClassUIDs, numberOfDcmAllStorageSOPClassUIDs)) {
        const std::string_view name = dcmFindNameOfUID(sopClass, "");
        if (std::ranges::any_of(kinds, [&](const char* kind) { return name.contains(kind); }) && !name.contains('_') &&
            !std::ranges::contains(ofEyes, std::string_view(sopClass))) {
            association.propose(sopClass, std::nullopt, ASC_SC_ROLE_SCP);
        }
    }
}

} // namespace

Outcome<> echo(const Call& call) {
    Association association(call);
    return association.openFor(UID_VerificationSOPClass, "C-ECHO").and_then([&](T_ASC_PresentationContextID context) {
        return association.checked(association.sendECHORequest(context));
    });
}

Outcome<FoundStudies> find(const Call& call, const StudyQuery& query) {
    if (query.patientId.find_first_of("\\*?") != std::string::npos) {
        return fail(Fault::WildcardInId);
    }
    Search search(call);
    DcmDataset keys = keysFor(query);
    return search.openFor(UID_FINDStudyRootQueryRetrieveInformationModel, "C-FIND")
        .and_then([&](T_ASC_PresentationContextID context) {
            return search.checked(search.sendFINDRequest(context, &keys, nullptr));
        })
        .and_then([&] {
            if (search.found.cutShort) {
                search.hangUp();
                return Outcome<>();
            }
            return search.checkedStatus(search.status);
        })
        .transform([&] {
            std::ranges::stable_sort(search.found.studies, std::greater(),
                                     [](const RemoteStudy& study) { return study.visit.date; });
            return search.found;
        });
}

Outcome<int> get(const Call& call, const std::string& study, const Take& take) {
    Retrieval retrieval(call, take);
    proposeStorage(retrieval);
    return retrieval.run(UID_GETStudyRootQueryRetrieveInformationModel, "C-GET", study,
                         [&](T_ASC_PresentationContextID context, DcmDataset* keys) {
                             return retrieval.sendCGETRequest(context, keys, nullptr);
                         });
}

Outcome<int> move(const Call& call, const std::string& study) {
    Retrieval retrieval(call, {});
    return retrieval.run(UID_MOVEStudyRootQueryRetrieveInformationModel, "C-MOVE", study,
                         [&](T_ASC_PresentationContextID context, DcmDataset* keys) {
                             return retrieval.sendMOVERequest(context, call.station.aeTitle.c_str(), keys, nullptr);
                         });
}

} // namespace arcuate::dicom
