#include "clinical/Pacs.h"

#include <algorithm>
#include <ranges>

namespace arcuate {

namespace {

Outcome<> checkTitle(const std::string& title) {
    const bool plain =
        std::ranges::all_of(title, [](char letter) { return letter >= ' ' && letter <= '~' && letter != '\\'; });
    if (!plain || title.empty() || title.size() > 16 || title.front() == ' ' || title.back() == ' ') {
        return fail(Fault::BadAeTitle);
    }
    return {};
}

} // namespace

Outcome<> check(const Node& node) {
    // DCMTK keeps "host:port" in 64 bytes.
    constexpr std::size_t longestHost = 57;
    const bool isHost = !node.host.empty() && node.host.size() <= longestHost &&
                        std::ranges::all_of(node.host, [](unsigned char letter) {
                            return std::isalnum(letter) != 0 || letter == '.' || letter == '-' || letter == '_';
                        });
    if (!isHost || node.port < (node.mayCall ? 0 : 1) || node.port > highestPort) {
        return fail(Fault::BadAddress);
    }
    if (node.patienceSeconds < 1 || node.patienceSeconds > longestPatienceSeconds) {
        return fail(Fault::BadTimeLimit, longestPatienceSeconds);
    }
    return checkTitle(node.aeTitle);
}

Outcome<> check(const Station& station) {
    if (station.port < 1 || station.port > highestPort) {
        return fail(Fault::BadAddress);
    }
    if (station.tls && (station.certificate.empty() || station.key.empty())) {
        return fail(Fault::CertificateNeeded);
    }
    return checkTitle(station.aeTitle);
}

std::string RemoteStudy::modalityList() const {
    return modalities | std::views::join_with(' ') | std::ranges::to<std::string>();
}

bool RemoteStudy::mayBeOfEyes() const {
    // Reports and older cameras go by one of the catch-alls, which say nothing beside a CT.
    constexpr auto catchAlls = codeList("XC", "DOC", "OT", "SC", "SR");
    return std::ranges::any_of(modalities, [](const std::string& each) { return each.starts_with("OP"); }) ||
           std::ranges::all_of(modalities,
                               [&](const std::string& each) { return std::ranges::contains(catchAlls, each); });
}

bool RemoteStudy::isOf(const Patient& patient) const {
    Patient own = visit.patient;
    if (own.issuer.empty() || patient.issuer.empty()) {
        own.issuer = patient.issuer;
    }
    return own == patient;
}

bool Dispatch::isDue(Moment moment) const {
    const std::chrono::seconds wait(std::min(300, 5 << std::clamp(attempts - 1, 0, 6)));
    // The clock may have been set back.
    return state == Delivery::Queued || (state == Delivery::Retrying && (moment >= at + wait || moment < at));
}

bool isFitToSend(const Signature& signature, const Case& study) {
    const Visit then = signature.study.visit();
    const Visit now = study.visit();
    return then.patient == now.patient && then.date == now.date && stillHolds(signature.study, study);
}

std::vector<const Signature*> reportsToSend(const CaseFile& file) {
    std::vector<const Signature*> found;
    for (const Signature& signature : file.signatures) {
        if (&signature == file.lastSignatureOf(signature.reader) && isFitToSend(signature, file.study)) {
            found.push_back(&signature);
        }
    }
    return found;
}

} // namespace arcuate
