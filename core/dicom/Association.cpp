#include "dicom/Association.h"

#include "files/Files.h"

#include <dcmtk/dcmnet/cond.h>
#include <format>

namespace arcuate::dicom {

namespace {

/// Connecting cannot be interrupted, so it is tried in short spells.
constexpr int spellSeconds = 2;
constexpr int mostSpells = 5;

} // namespace

Association::Association(const Call& call) : call_(call), transport_(call.stop, call.node.patienceSeconds) {
    setAETitle(call.station.aeTitle.c_str());
    setPeerAETitle(call.node.aeTitle.c_str());
    setPeerHostName(call.node.host.c_str());
    setPeerPort(static_cast<Uint16>(call.node.port));
    setMaxReceivePDULength(ASC_MAXIMUMPDUSIZE);
    setConnectionTimeout(spellSeconds);
    setACSETimeout(call.node.patienceSeconds);
    setDIMSEBlockingMode(DIMSE_NONBLOCKING);
    setDIMSETimeout(call.node.patienceSeconds);
    setProgressNotificationMode(OFTrue);
}

Association::~Association() {
    if (isConnected() && releaseAssociation().bad()) {
        hangUp();
    }
    // The transport does not outlast this destructor.
    freeNetwork();
}

void Association::propose(const std::string& sopClass, std::optional<E_TransferSyntax> syntax, T_ASC_SC_ROLE role) {
    OFList<OFString> syntaxes;
    for (const E_TransferSyntax each :
         syntax ? std::vector{*syntax} : std::vector{EXS_LittleEndianExplicit, EXS_LittleEndianImplicit}) {
        syntaxes.push_back(DcmXfer(each).getXferID());
    }
    addPresentationContext(sopClass.c_str(), syntaxes, role);
}

OFCondition Association::connect() {
    OFCondition condition;
    for (int spell = 0; spell < mostSpells && !call_.stop.stop_requested(); ++spell) {
        silence_.start();
        condition = initNetwork();
        condition = condition.bad() ? condition : useSecureConnection(&transport_);
        condition = condition.bad() ? condition : negotiateAssociation();
        if (transport_.line() || silence_.durationElapsed() < std::chrono::seconds(spellSeconds - 1)) {
            break;
        }
    }
    return condition;
}

Outcome<> Association::open() {
    const Node& node = call_.node;
    return check(node)
        .and_then([&] { return node.tls ? transport_.secureCalling(call_.station, node) : Outcome<>(); })
        .and_then([&]() -> Outcome<> {
            const OFCondition condition = connect();
            if (call_.stop.stop_requested()) {
                return fail(Fault::Cancelled);
            }
            if (condition.bad() && !transport_.line()) {
                return fail(Fault::ServerUnreachable, node.name);
            }
            if (!transport_.distrust().empty()) {
                return fail(Fault::NotTrusted, node.name, transport_.distrust());
            }
            if (condition == DUL_ASSOCIATIONREJECTED) {
                return fail(Fault::ServerRejected, node.name, call_.station.aeTitle);
            }
            // Its caller says what it was that the server does not take.
            if (condition == NET_EC_NoAcceptablePresentationContexts) {
                return {};
            }
            return checked(condition).transform_error([&](const Error& error) {
                return node.tls && error.fault == Fault::ConnectionLost
                           ? fail(Fault::HandshakeFailed, node.name).error()
                           : error;
            });
        });
}

Outcome<T_ASC_PresentationContextID> Association::openFor(const char* sopClass, const char* name) {
    propose(sopClass);
    return open().and_then([&]() -> Outcome<T_ASC_PresentationContextID> {
        if (const T_ASC_PresentationContextID context = findPresentationContextID(sopClass, ""); context != 0) {
            return context;
        }
        return fail(Fault::ServiceRefused, call_.node.name, name);
    });
}

Outcome<> Association::checked(const OFCondition& condition) {
    const bool timedOut = silence_.durationElapsed() >= std::chrono::seconds(call_.node.patienceSeconds) * 0.95;
    silence_.start();
    if (condition.good()) {
        return {};
    }
    hangUp();
    if (call_.stop.stop_requested()) {
        return fail(Fault::Cancelled);
    }
    return timedOut ? fail(Fault::ServerSilent, call_.node.name, call_.node.patienceSeconds)
                    : fail(Fault::ConnectionLost, call_.node.name, call_.station.aeTitle);
}

Outcome<> Association::checkedStatus(Uint16 status) const {
    if (status == STATUS_Success || DICOM_WARNING_STATUS(status)) {
        return {};
    }
    if (status == STATUS_MOVE_Refused_MoveDestinationUnknown) {
        return fail(Fault::UnknownDestination, call_.node.name, call_.station.aeTitle, call_.station.port);
    }
    const bool outOfResources = (status & 0xFF00) == STATUS_STORE_Refused_OutOfResources;
    return fail(outOfResources ? Fault::ServerFull : Fault::ServerFailed, call_.node.name,
                std::format("{:04X}", status));
}

void Association::hangUp() {
    if (transport_.line()) {
        transport_.line()->cut();
    }
    if (isConnected()) {
        closeAssociation(DCMSCU_PEER_ABORTED_ASSOCIATION);
    }
}

void Association::notifySENDProgress(unsigned long /*bytes*/) {
    heard();
}

void Association::notifyRECEIVEProgress(unsigned long bytes) {
    heard();
    if (std::cmp_greater(bytes, largestFileBytes)) {
        transport_.line()->cut();
    }
}

} // namespace arcuate::dicom
