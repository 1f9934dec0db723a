#include "dicom/Transport.h"

#include <dcmtk/dcmnet/dimse.h>
#include <fcntl.h>
#include <mutex>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#include <sys/socket.h>
#include <unistd.h>

namespace arcuate::dicom {

Line::Line(int socket, const std::stop_token& stop) : socket_(fcntl(socket, F_DUPFD_CLOEXEC, 0)) {
    // A child process must not keep the port or the connection open.
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    onStop_.emplace(stop, [this] { cut(); });
}

Line::~Line() {
    onStop_.reset();
    close(socket_);
}

void Line::cut() const {
    shutdown(socket_, SHUT_RDWR);
}

void Line::setPatience(int seconds) const {
    const timeval patience{.tv_sec = seconds};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(socket_, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
}

Transport::Transport(std::stop_token stop, int patienceSeconds)
    : stop_(std::move(stop)), patienceSeconds_(patienceSeconds) {
    setUpToolkit();
    dcmDisableGethostbyaddr.set(OFTrue);
}

Outcome<> Transport::secureCalling(const Station& station, const Node& server) {
    host_ = server.host;
    return secure(NET_REQUESTOR, station, {server}).transform([&] {
        if (server.trusted.empty()) {
            SSL_CTX_set_default_verify_paths(tls_->getNativeHandle());
        }
    });
}

Outcome<> Transport::secureListening(const Station& station, const std::vector<Node>& callers) {
    if (station.certificate.empty()) {
        return fail(Fault::CertificateNeeded);
    }
    return secure(NET_ACCEPTOR, station, callers);
}

Outcome<> Transport::secure(T_ASC_NetworkRole role, const Station& station, const std::vector<Node>& peers) {
    static std::once_flag once;
    std::call_once(once, DcmTLSTransportLayer::initializeOpenSSL);
    constexpr DcmTLSSecurityProfile profile = TSP_Profile_BCP_195_RFC_8996;
    tls_ = std::make_unique<DcmTLSTransportLayer>(role, nullptr, OFFalse);
    tls_->setTLSProfile(profile);
    tls_->activateCipherSuites();
    tls_->setCertificateVerification(DCV_requireCertificate);
    // Or OpenSSL would ask on the terminal.
    tls_->setPrivateKeyPasswd("");
    SSL_CTX_set_cert_verify_callback(
        tls_->getNativeHandle(),
        [](X509_STORE_CTX* chain, void* self) { return static_cast<Transport*>(self)->verify(chain) ? 1 : 0; }, this);
    for (const Node& peer : peers) {
        if (!peer.trusted.empty() && SSL_CTX_load_verify_file(tls_->getNativeHandle(), peer.trusted.c_str()) != 1) {
            return fail(Fault::BadCertificate, peer.trusted);
        }
    }
    if (station.certificate.empty()) {
        return {};
    }
    if (tls_->setCertificateFile(station.certificate.c_str(), DCF_Filetype_PEM, profile).bad()) {
        return fail(Fault::BadCertificate, station.certificate);
    }
    if (tls_->setPrivateKeyFile(station.key.c_str(), DCF_Filetype_PEM).bad() ||
        !tls_->checkPrivateKeyMatchesCertificate()) {
        return fail(Fault::BadCertificate, station.key);
    }
    return {};
}

bool Transport::verify(X509_STORE_CTX* chain) {
    // The trusted file may hold the peer's own certificate, whoever issued that.
    X509_STORE_CTX_set_flags(chain, X509_V_FLAG_PARTIAL_CHAIN);
    bool trusted = X509_verify_cert(chain) == 1;
    X509* peer = X509_STORE_CTX_get0_cert(chain);
    // If it does, that says who the peer is better than any name.
    const bool pinned = trusted && sk_X509_num(X509_STORE_CTX_get0_chain(chain)) == 1;
    if (trusted && !pinned && !host_.empty() && X509_check_host(peer, host_.c_str(), 0, 0, nullptr) != 1 &&
        X509_check_ip_asc(peer, host_.c_str(), 0) != 1) {
        X509_STORE_CTX_set_error(chain, X509_V_ERR_HOSTNAME_MISMATCH);
        trusted = false;
    }
    distrust_ = trusted ? "" : X509_verify_cert_error_string(X509_STORE_CTX_get_error(chain));
    return trusted;
}

DcmTransportConnection* Transport::createConnection(DcmNativeSocketType socket, OFBool /*useSecureLayer*/) {
    line_ = std::make_shared<Line>(socket, stop_);
    distrust_.clear();
    DcmTransportConnection* connection =
        tls_ ? tls_->createConnection(socket, OFTrue) : DcmTransportLayer::createConnection(socket, OFFalse);
    line_->setPatience(patienceSeconds_);
    // A command and its data are two writes, and the second would wait 40 ms for the first one's acknowledgement.
    const int on = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    return connection;
}

Uint16 deliver(DcmDataset& data, bool isCopy, const Take& take) {
    DcmFileFormat file(&data);
    const Outcome<> stored = serialise(file).and_then([&](const QByteArray& bytes) {
        return take({.bytes = bytes, .uid = text(data, DCM_SOPInstanceUID), .isCopy = isCopy});
    });
    if (stored) {
        return STATUS_Success;
    }
    return stored.error().isArchivesFault() ? STATUS_STORE_Refused_OutOfResources : STATUS_STORE_Error_CannotUnderstand;
}

} // namespace arcuate::dicom
