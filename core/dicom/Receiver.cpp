#include "dicom/Transport.h"
#include "files/Files.h"

#include <QHostInfo>
#include <QThreadPool>
#include <dcmtk/dcmnet/scpthrd.h>
#include <thread>

namespace arcuate::dicom {

namespace {

constexpr int mostCallsAtOnce = 8;
/// For a caller to say who it is, during which no other is heard.
constexpr int greetingSeconds = 5;
constexpr int patienceSeconds = 60;

std::string trimmed(const char* title) {
    return QByteArrayView(title).trimmed().toByteArray().toStdString();
}

bool isReadable(const char* syntaxUid) {
    const DcmXfer syntax(syntaxUid);
    return (syntax.isValid() && syntax.usesNativeFormat()) ||
           std::ranges::contains(compressedSyntaxes, syntax.getXfer());
}

struct Rules {
    Station station;
    std::vector<Node> callers;
    Take take;
    Receiver::Complain complain;

    /// A title is easily claimed, so the address must fit it.
    [[nodiscard]] bool admits(const std::string& title, const QHostAddress& address) const {
        return std::ranges::any_of(callers, [&](const Node& caller) {
            const QString host = QString::fromStdString(caller.host);
            const QHostAddress literal(host);
            return caller.aeTitle == title && (station.tls || !caller.tls) &&
                   (literal.isNull() ? QHostInfo::fromName(host).addresses().contains(address) : literal == address);
        });
    }
};

class Conversation : public DcmThreadSCP {
public:
    Conversation(const Rules& rules, T_ASC_Association* association, std::shared_ptr<Line> line)
        : rules_(rules), association_(association), line_(std::move(line)) {
        setAETitle(rules.station.aeTitle.c_str());
        setDIMSEBlockingMode(DIMSE_NONBLOCKING);
        setDIMSETimeout(patienceSeconds);
        setProgressNotificationMode(OFTrue);
        line_->setPatience(patienceSeconds);
    }

protected:
    OFBool checkCallingAETitleAccepted(const OFString& title) override {
        const DUL_ASSOCIATESERVICEPARAMETERS& call = association_->params->DULparams;
        const bool admitted =
            trimmed(call.calledAPTitle) == rules_.station.aeTitle &&
            rules_.admits(trimmed(title.c_str()), QHostAddress(QString::fromLatin1(call.callingPresentationAddress)));
        if (!admitted) {
            rules_.complain(fail(Fault::CallerRefused, QString::fromLatin1(trimmed(title.c_str())).toStdString(),
                                 call.callingPresentationAddress, rules_.station.aeTitle)
                                .error());
        }
        return admitted;
    }

    /// Any standard object, in the first syntax of the caller's own order that can be decoded.
    OFCondition negotiateAssociation() override {
        T_ASC_Parameters* parameters = association_->params;
        for (int index = 0; index < ASC_countPresentationContexts(parameters); ++index) {
            T_ASC_PresentationContext context{};
            ASC_getPresentationContext(parameters, index, &context);
            const std::span syntaxes(context.proposedTransferSyntaxes, context.transferSyntaxCount);
            const auto syntax = std::ranges::find_if(syntaxes, isReadable);
            if (dcmIsaStorageSOPClassUID(context.abstractSyntax) == OFFalse &&
                std::string_view(context.abstractSyntax) != UID_VerificationSOPClass) {
                ASC_refusePresentationContext(parameters, context.presentationContextID,
                                              ASC_P_ABSTRACTSYNTAXNOTSUPPORTED);
            } else if (syntax == syntaxes.end()) {
                ASC_refusePresentationContext(parameters, context.presentationContextID,
                                              ASC_P_TRANSFERSYNTAXESNOTSUPPORTED);
            } else {
                ASC_acceptPresentationContext(parameters, context.presentationContextID, *syntax, context.proposedRole);
            }
        }
        return EC_Normal;
    }

    OFCondition handleIncomingCommand(T_DIMSE_Message* message, const DcmPresentationContextInfo& context) override {
        if (message->CommandField == DIMSE_C_ECHO_RQ) {
            return handleECHORequest(message->msg.CEchoRQ, context.presentationContextID);
        }
        if (message->CommandField != DIMSE_C_STORE_RQ) {
            return DIMSE_BADCOMMANDTYPE;
        }
        T_DIMSE_C_StoreRQ& request = message->msg.CStoreRQ;
        DcmDataset data;
        DcmDataset* target = &data;
        const OFCondition received = receiveSTORERequest(request, context.presentationContextID, target);
        const bool isCopy = (request.opts & O_STORE_MOVEORIGINATORAETITLE) != 0;
        return received.bad()
                   ? received
                   : sendSTOREResponse(context.presentationContextID, request, deliver(data, isCopy, rules_.take));
    }

    void notifyRECEIVEProgress(unsigned long bytes) override {
        if (std::cmp_greater(bytes, largestFileBytes)) {
            rules_.complain(fail(Fault::FileTooLarge, largestFileBytes >> 20).error());
            line_->cut();
        }
    }

private:
    const Rules& rules_;
    T_ASC_Association* association_;
    std::shared_ptr<Line> line_;
};

class Listener : public Receiver {
public:
    explicit Listener(Rules rules) : rules_(std::move(rules)) { conversations_.setMaxThreadCount(mostCallsAtOnce); }

    ~Listener() override {
        stop_.request_stop();
        thread_ = {};
        conversations_.waitForDone();
        door_.reset();
        ASC_dropNetwork(&network_);
    }

    Outcome<> open() {
        const Station& station = rules_.station;
        return (station.tls ? transport_.secureListening(station, rules_.callers) : Outcome<>())
            .and_then([&]() -> Outcome<> {
                if (ASC_initializeNetwork(NET_ACCEPTOR, station.port, greetingSeconds, &network_).bad()) {
                    return fail(Fault::PortInUse, station.port);
                }
                ASC_setTransportLayer(network_, &transport_, 0);
                door_.emplace(DUL_networkSocket(network_->network), stop_.get_token());
                thread_ = std::jthread([this] {
                    while (!stop_.stop_requested()) {
                        answer();
                    }
                });
                return {};
            });
    }

private:
    void answer() {
        T_ASC_Association* association = nullptr;
        const bool called = ASC_receiveAssociation(network_, &association, ASC_MAXIMUMPDUSIZE, nullptr, nullptr,
                                                   rules_.station.tls, DUL_NOBLOCK, patienceSeconds)
                                .good();
        const std::shared_ptr<Line> line = transport_.releaseLine();
        if (line && !transport_.distrust().empty()) {
            rules_.complain(fail(Fault::CallerNotTrusted, transport_.distrust()).error());
        }
        // A caller that finds every thread busy is cut off, and tries again.
        if (!called || !conversations_.tryStart(
                           [this, association, line] { Conversation(rules_, association, line).run(association); })) {
            if (line) {
                line->cut();
            }
            ASC_dropAssociation(association);
            ASC_destroyAssociation(&association);
        }
    }

    Rules rules_;
    std::stop_source stop_;
    Transport transport_{stop_.get_token(), greetingSeconds};
    T_ASC_Network* network_ = nullptr;
    /// The listening socket.
    std::optional<Line> door_;
    QThreadPool conversations_;
    std::jthread thread_;
};

} // namespace

Outcome<std::unique_ptr<Receiver>> Receiver::start(const Station& station, const std::vector<Node>& callers, Take take,
                                                   Complain complain) {
    auto listener = std::make_unique<Listener>(
        Rules{.station = station, .callers = callers, .take = std::move(take), .complain = std::move(complain)});
    return listener->open().transform([&] { return std::unique_ptr<Receiver>(std::move(listener)); });
}

} // namespace arcuate::dicom
