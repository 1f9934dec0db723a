// Shared by this library's network sources only.
#pragma once

#include "dicom/Dataset.h"
#include "dicom/Network.h"

#include <dcmtk/dcmtls/tlslayer.h>
#include <openssl/types.h>

namespace arcuate::dicom {

/// A hold on a socket that DCMTK waits on. Cutting it ends the wait at once, and a stop request cuts it.
class Line {
public:
    Line(int socket, const std::stop_token& stop);
    Line(const Line&) = delete;
    Line& operator=(const Line&) = delete;
    ~Line();

    void cut() const;
    /// DCMTK's own limits do not cover a handshake, half a message or a peer that stops reading.
    void setPatience(int seconds) const;

private:
    /// A duplicate, since DCMTK may close its own at any time.
    int socket_;
    std::optional<std::stop_callback<std::function<void()>>> onStop_;
};

/// Makes DCMTK's connections: plain, or by TLS with a peer that has proved who it is.
class Transport : public DcmTransportLayer {
public:
    Transport(std::stop_token stop, int patienceSeconds);

    /// DCMTK checks a certificate's chain, but not whose it is, so the host's name is checked here.
    Outcome<> secureCalling(const Station& station, const Node& server);
    Outcome<> secureListening(const Station& station, const std::vector<Node>& callers);

    DcmTransportConnection* createConnection(DcmNativeSocketType socket, OFBool useSecureLayer) override;

    /// Of the last connection; null before the first.
    [[nodiscard]] const std::shared_ptr<Line>& line() const { return line_; }
    [[nodiscard]] std::shared_ptr<Line> releaseLine() { return std::move(line_); }
    /// Why the last peer's certificate was turned down; empty if it was not.
    [[nodiscard]] const std::string& distrust() const { return distrust_; }

private:
    Outcome<> secure(T_ASC_NetworkRole role, const Station& station, const std::vector<Node>& peers);
    bool verify(X509_STORE_CTX* chain);

    std::stop_token stop_;
    int patienceSeconds_;
    std::unique_ptr<DcmTLSTransportLayer> tls_;
    /// Empty for a listener.
    std::string host_;
    std::string distrust_;
    std::shared_ptr<Line> line_;
};

/// Hands over a data set as a file's bytes, and returns the status for its sender.
Uint16 deliver(DcmDataset& data, bool isCopy, const Take& take);

} // namespace arcuate::dicom
