#include "workflow/Sending.h"

#include "archive/Outbox.h"
#include "archive/Profile.h"
#include "archive/Readings.h"
#include "dicom/Network.h"
#include "wording/Wording.h"

#include <QDir>
#include <QLockFile>

namespace arcuate {
namespace {

/// Whether trying again could only bring the same answer.
bool isFinal(const Error& error) {
    return QList{Fault::ObjectRefused, Fault::ServerFailed, Fault::ServerRemoved,   Fault::ChangedSinceSigning,
                 Fault::IdentityWaits, Fault::NoPatientId,  Fault::OriginalDamaged, Fault::ReportDamaged,
                 Fault::DamagedDicom,  Fault::NotDicom}
        .contains(error.fault);
}

class Sender {
public:
    Sender(const Workspace& workspace, Profile profile, std::stop_token stop)
        : workspace_(workspace), profile_(std::move(profile)), stop_(std::move(stop)) {}

    Outcome<> send(const Dispatch& dispatch) {
        const auto node = std::ranges::find(profile_.nodes, dispatch.node, &Node::id);
        if (node == profile_.nodes.end()) {
            return fail(Fault::ServerRemoved);
        }
        if (const auto known = unreachable_.find(node->id); known != unreachable_.end()) {
            return std::unexpected(known->second);
        }
        return outstanding(dispatch, *node).and_then([&](const std::vector<DicomObject>& objects) {
            return deliver(dispatch, *node, objects);
        });
    }

private:
    [[nodiscard]] Outcome<std::vector<DicomObject>> outstanding(const Dispatch& dispatch, const Node& node) const {
        const auto pack = [&](const CaseFile& file) -> Outcome<std::vector<DicomObject>> {
            const auto signature = std::ranges::find(file.signatures, dispatch.signature, &Signature::id);
            return signature == file.signatures.end() ? fail(Fault::ChangedSinceSigning)
                                                      : packSigned(workspace_, file, *signature, node.enclosures);
        };
        return workspace_.read(readReadings, dispatch.caseId)
            .and_then(pack)
            .and_then([&](std::vector<DicomObject> objects) {
                return workspace_.read(deliveredObjects, dispatch)
                    .transform([&](const std::set<std::string>& delivered) {
                        std::erase_if(objects,
                                      [&](const DicomObject& object) { return delivered.contains(object.uid); });
                        return std::move(objects);
                    });
            });
    }

    Outcome<> deliver(const Dispatch& dispatch, const Node& node, const std::vector<DicomObject>& objects) {
        Outcome<> all;
        const Outcome<> connection =
            dicom::store({.node = node, .station = profile_.station, .stop = stop_},
                         objects | std::views::transform(&DicomObject::bytes) | std::ranges::to<std::vector>(),
                         [&](std::size_t index, const Outcome<>& stored) {
                             const Outcome<> noted = stored.and_then(
                                 [&] { return workspace_.write(noteDelivered, dispatch, objects[index].uid); });
                             all = all ? noted : all;
                         });
        if (!connection) {
            unreachable_.emplace(node.id, connection.error());
        }
        return connection ? all : connection;
    }

    const Workspace& workspace_;
    Profile profile_;
    std::stop_token stop_;
    /// So that a server that is down costs one wait, however many reports it has coming.
    std::map<NodeId, Error> unreachable_;
};

Dispatch after(Dispatch dispatch, const Outcome<>& sent) {
    ++dispatch.attempts;
    dispatch.at = now();
    dispatch.state = Delivery::Sent;
    dispatch.problem.clear();
    if (!sent) {
        dispatch.state = isFinal(sent.error()) ? Delivery::Refused : Delivery::Retrying;
        dispatch.problem = Wording::describe(sent.error()).toStdString();
    }
    return dispatch;
}

Outcome<> takeTurn(QLockFile& lock, const std::stop_token& stop) {
    // Only the end of its holder frees it, however long a sending takes.
    lock.setStaleLockTime(0);
    while (!lock.tryLock(std::chrono::milliseconds(200))) {
        if (lock.error() != QLockFile::LockFailedError) {
            return fail(Fault::FileUnwritable, lock.fileName().toStdString(), qt_error_string().toStdString());
        }
        if (stop.stop_requested()) {
            return fail(Fault::Cancelled);
        }
    }
    return {};
}

} // namespace

Outcome<std::vector<DicomObject>> packSigned(const Workspace& workspace, const CaseFile& file,
                                             const Signature& signature, const Enclosures& enclosures) {
    if (!isFitToSend(signature, file.study) || file.waits) {
        return fail(file.waits ? Fault::IdentityWaits : Fault::ChangedSinceSigning);
    }
    Packing packing{.signature = signature, .isSigned = true, .enclosures = enclosures};
    for (const Signature& earlier : file.signatures) {
        if (earlier.reader == signature.reader && earlier.id < signature.id && isFitToSend(earlier, signature.study)) {
            packing.amends = earlier.report;
        }
    }
    return workspace.read(readProfile)
        .and_then([&](const Profile& profile) {
            packing.organisation = profile[Setting::Letterhead].section(u'\n', 0, 0).toStdString();
            return Originals(workspace.folder()).read(signature.report);
        })
        .and_then([&](const QByteArray& pdf) {
            packing.pdf = pdf;
            return packReport(packing,
                              [&](std::size_t index) { return workspace.document(signature.study.images[index]); });
        });
}

Outcome<std::vector<Dispatch>> sendQueued(const Workspace& workspace,
                                          const std::function<bool(const Dispatch&)>& isWanted,
                                          const std::stop_token& stop) {
    QLockFile lock(QDir(workspace.folder()).filePath(QStringLiteral("outbox.lock")));
    const auto found = takeTurn(lock, stop).and_then([&] {
        return workspace.read(
            [](const ReadTransaction& records) { return std::pair(readProfile(records), readOutbox(records, 0)); });
    });
    if (!found) {
        return std::unexpected(found.error());
    }
    Sender sender(workspace, found->first, stop);
    std::vector<Dispatch> tried;
    for (const Dispatch& dispatch : found->second) {
        // The user may have withdrawn it while others were being sent.
        if (!isWanted(dispatch) || workspace.read(isQueued, dispatch) != true) {
            continue;
        }
        const Outcome<> sent = sender.send(dispatch);
        if (!sent && sent.error().fault == Fault::Cancelled) {
            break;
        }
        if (const Outcome<> noted = workspace.write(noteAttempt, tried.emplace_back(after(dispatch, sent))); !noted) {
            return std::unexpected(noted.error());
        }
    }
    return tried;
}

} // namespace arcuate
