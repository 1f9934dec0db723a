#pragma once

#include "clinical/CaseFile.h"
#include "clinical/Error.h"

namespace arcuate {

using NodeId = std::int64_t;

/// Which objects a signed report is sent with, beside its PDF.
struct Enclosures {
    bool structuredReport = true;
    bool annotatedImages = true;
    bool originals = false;

    bool operator==(const Enclosures&) const = default;
};

/// A server or a camera on the DICOM network.
struct Node {
    NodeId id = 0;
    std::string name;
    std::string host;
    /// 0 for a camera, which only calls.
    int port = 0;
    std::string aeTitle;
    bool tls = false;
    /// A PEM file with its certificate, or that of its authority. With none, the public authorities count.
    std::string trusted;
    /// By C-MOVE, and not by C-GET.
    bool moves = false;
    bool mayCall = false;
    bool getsSignedReports = false;
    Enclosures enclosures;
    int patienceSeconds = 60;

    bool operator==(const Node&) const = default;

    [[nodiscard]] bool isServer() const { return port != 0; }
    /// A C-MOVE's images come in a call of their own.
    [[nodiscard]] bool isCaller() const { return mayCall || moves; }
};

/// This workstation, as the network knows it.
struct Station {
    std::string aeTitle = "ARCUATE";
    int port = 11112;
    bool receives = false;
    /// Of the receiver.
    bool tls = false;
    /// PEM files. The key stays out of the archive, and so out of its backups.
    std::string certificate;
    std::string key;

    bool operator==(const Station&) const = default;
};

constexpr int highestPort = 65535;
constexpr int longestPatienceSeconds = 3600;

Outcome<> check(const Node& node);
Outcome<> check(const Station& station);

/// What is empty matches every study.
struct StudyQuery {
    std::string patientId;
    /// The start of "Family, Given".
    std::string name;
    std::string accession;
    std::optional<Date> from;
    std::optional<Date> to;
};

/// A study that a server holds.
struct RemoteStudy {
    std::string uid;
    Visit visit;
    std::string description;
    std::string accession;
    std::vector<std::string> modalities;
    std::optional<int> objects;

    [[nodiscard]] std::string modalityList() const;
    /// False only if the server says that it is something else, such as a CT.
    [[nodiscard]] bool mayBeOfEyes() const;
    /// Many servers leave out the issuer, so that counts only where both name one.
    [[nodiscard]] bool isOf(const Patient& patient) const;
};

/// One signed report on its way to one server.
struct Dispatch {
    std::int64_t id = 0;
    std::int64_t signature = 0;
    CaseId caseId = 0;
    /// 0 once the server has been removed.
    NodeId node = 0;
    std::string nodeName;
    Delivery state = Delivery::Queued;
    int attempts = 0;
    /// When it was queued, or last tried.
    Moment at;
    /// Why the last try failed, in words.
    std::string problem;

    bool operator==(const Dispatch&) const = default;

    /// The waits double from 5 seconds to 5 minutes. One that was refused waits for the user.
    [[nodiscard]] bool isDue(Moment moment) const;
};

/// Whether a signed report is still of this patient, day and eyes, and so may leave.
bool isFitToSend(const Signature& signature, const Case& study);

/// Each reader's last signature, where that is fit to send.
std::vector<const Signature*> reportsToSend(const CaseFile& file);

} // namespace arcuate
