#include "workflow/Receiving.h"

#include "archive/Cases.h"

#include "archive/Images.h"
#include <mutex>

namespace arcuate {
namespace {

dicom::Take takerFor(const Workspace& workspace, const ArrivalNews& tell) {
    return [workspace, tell](const dicom::Arrival& arrival) -> Outcome<> {
        const QString name = QString::fromStdString(arrival.uid + ".dcm");
        const Outcome<Admission> admission = importBytes(workspace.folder(), workspace.reader(), arrival.bytes, name);
        tell({.file = name, .admission = admission});
        // A camera may delete whatever it is told was stored.
        if (admission || (arrival.isCopy && admission.error().isSkip())) {
            return {};
        }
        return std::unexpected(admission.error());
    };
}

Outcome<int> moveHere(const dicom::Call& call, const std::string& study, const dicom::Take& take) {
    Station station = call.station;
    station.tls = station.receives ? station.tls : call.node.tls;
    std::optional<Error> complaint;
    std::mutex mutex;
    auto receiver = dicom::Receiver::start(station, {call.node}, take, [&](const Error& error) {
        const std::scoped_lock lock(mutex);
        complaint = error;
    });
    // The user's own receiver has the port then, in this window or another.
    if (!receiver && (receiver.error().fault != Fault::PortInUse || !station.receives)) {
        return std::unexpected(receiver.error());
    }
    const Outcome<int> moved = dicom::move(call, study);
    receiver = nullptr;
    return !moved && complaint ? std::unexpected(*complaint) : moved;
}

/// What a running receiver took is known here only by its number, and by where the study now is.
void accountForUnseen(ImportTally& tally, const dicom::Call& call, int delivered, CaseId home) {
    if (delivered == 0) {
        tally.failure = fail(Fault::NoSuchStudy, call.node.name).error();
    } else if (home == 0) {
        // Whoever has the port is not receiving for this archive.
        tally.failure = fail(Fault::PortInUse, call.station.port).error();
    } else {
        tally.added += delivered;
    }
}

CaseId caseOfStudy(const ReadTransaction& records, const RemoteStudy& study) {
    const std::vector<Image> images = imagesInBundle(records, study.uid);
    return images.empty() ? 0 : caseOfImage(records, images.front().hash);
}

} // namespace

Outcome<std::unique_ptr<dicom::Receiver>> startReceiver(const Workspace& workspace, const Station& station,
                                                        const std::vector<Node>& nodes, const ArrivalNews& tell,
                                                        const dicom::Receiver::Complain& complain) {
    return dicom::Receiver::start(station, nodes | std::views::filter(&Node::isCaller) | std::ranges::to<std::vector>(),
                                  takerFor(workspace, tell), complain);
}

ImportTally retrieve(const Workspace& workspace, const dicom::Call& call, const std::vector<RemoteStudy>& studies,
                     const ImportProgress& progress) {
    ImportTally tally;
    for (const RemoteStudy& study : studies) {
        tally.total += study.objects.value_or(0);
    }
    int arrived = 0;
    std::mutex mutex;
    const dicom::Take take = takerFor(workspace, [&](const ImportTally::Entry& entry) {
        const std::scoped_lock lock(mutex);
        ++arrived;
        tally.lastBatch.clear();
        if (!entry.admission && entry.admission.error().isSkip()) {
            --tally.total;
            tally.lastBatch.push_back(entry);
        } else {
            tally.count(entry.file, entry.admission);
        }
        tally.total = std::max(tally.total, tally.done());
        progress(tally);
    });
    for (const RemoteStudy& study : studies) {
        arrived = 0;
        const Outcome<int> delivered =
            call.node.moves ? moveHere(call, study.uid, take) : dicom::get(call, study.uid, take);
        const CaseId home = workspace.read(caseOfStudy, study).value_or(0);
        tally.firstDuplicate = tally.firstDuplicate == 0 ? home : tally.firstDuplicate;
        if (!delivered) {
            tally.failure = delivered.error();
            // A few objects' trouble is no reason to go without the other studies.
            if (delivered.error().fault != Fault::RetrievalIncomplete) {
                break;
            }
        } else if (arrived == 0) {
            accountForUnseen(tally, call, *delivered, home);
        }
    }
    tally.total = tally.done();
    return tally;
}

int imagesHeldOf(const ReadTransaction& records, const RemoteStudy& study) {
    return study.uid.empty() ? 0 : static_cast<int>(imagesInBundle(records, study.uid).size());
}

} // namespace arcuate
