#include "dicom/Association.h"

#include <ranges>
#include <set>

namespace arcuate::dicom {

namespace {

/// Each may need two of an association's 128 proposals.
constexpr std::size_t objectsPerCall = 64;

struct Parcel {
    std::size_t index = 0;
    std::unique_ptr<DcmFileFormat> file;
    std::string sopClass;
    DcmXfer syntax{EXS_Unknown};
};

using Tell = std::function<void(std::size_t, const Outcome<>&)>;

Outcome<Parcel> pack(const QByteArray& bytes, std::size_t index) {
    return parse(bytes).and_then([&](std::unique_ptr<DcmFileFormat> file) -> Outcome<Parcel> {
        DcmDataset& data = *file->getDataset();
        const std::string sopClass = rawText(data, DCM_SOPClassUID);
        if (sopClass.empty() || sopClass.size() > DIC_UI_LEN || !data.tagExistsWithValue(DCM_SOPInstanceUID)) {
            return fail(Fault::NotDicom);
        }
        return Parcel{.index = index, .file = std::move(file), .sopClass = sopClass, .syntax = data.getOriginalXfer()};
    });
}

/// Compressed pixels go as they are or not at all, so that what arrives is what the camera made.
T_ASC_PresentationContextID contextFor(Association& association, const Parcel& parcel) {
    for (const E_TransferSyntax syntax :
         {parcel.syntax.getXfer(), EXS_LittleEndianExplicit, EXS_LittleEndianImplicit}) {
        const auto context =
            association.findPresentationContextID(parcel.sopClass.c_str(), DcmXfer(syntax).getXferID());
        if (context != 0 || parcel.syntax.usesEncapsulatedFormat()) {
            return context;
        }
    }
    return 0;
}

Outcome<> storeInOneCall(const Call& call, std::span<const Parcel> parcels, const Tell& tell) {
    Association association(call);
    std::set<std::pair<std::string, std::optional<E_TransferSyntax>>> proposals;
    for (const Parcel& parcel : parcels) {
        proposals.emplace(parcel.sopClass, parcel.syntax.getXfer());
        if (!parcel.syntax.usesEncapsulatedFormat()) {
            proposals.emplace(parcel.sopClass, std::nullopt);
        }
    }
    for (const auto& [sopClass, syntax] : proposals) {
        association.propose(sopClass, syntax);
    }
    Outcome<> connection = association.open();
    for (auto parcel = parcels.begin(); parcel != parcels.end() && connection; ++parcel) {
        Uint16 status = 0;
        if (const T_ASC_PresentationContextID context = contextFor(association, *parcel); context == 0) {
            tell(parcel->index, fail(Fault::ObjectRefused, call.node.name,
                                     dcmFindNameOfUID(parcel->sopClass.c_str(), parcel->sopClass.c_str()),
                                     parcel->syntax.getXferName()));
        } else if (connection = association.checked(
                       association.sendSTORERequest(context, {}, parcel->file->getDataset(), status));
                   connection) {
            // Some servers say so when they already have it, which is all that was asked.
            tell(parcel->index,
                 status == STATUS_N_DuplicateSOPInstance ? Outcome<>() : association.checkedStatus(status));
        }
    }
    return connection;
}

} // namespace

Outcome<> store(const Call& call, const std::vector<QByteArray>& objects, const Tell& tell) {
    std::vector<Parcel> parcels;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        if (Outcome<Parcel> parcel = pack(objects[index], index)) {
            parcels.push_back(std::move(*parcel));
        } else {
            tell(index, std::unexpected(parcel.error()));
        }
    }
    Outcome<> connection;
    for (const auto some : parcels | std::views::chunk(objectsPerCall)) {
        connection = connection.and_then([&] { return storeInOneCall(call, some, tell); });
    }
    return connection;
}

} // namespace arcuate::dicom
