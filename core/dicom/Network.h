// Each call blocks until it is done, its server has been silent for too long, or it is stopped.
#pragma once

#include "clinical/Pacs.h"

#include <QByteArray>
#include <functional>
#include <stop_token>

namespace arcuate::dicom {

struct Call {
    Node node;
    Station station;
    std::stop_token stop;
};

/// An object that another system has sent.
struct Arrival {
    QByteArray bytes;
    std::string uid;
    /// It comes on request, so the sender keeps its own.
    bool isCopy = false;
};

/// Returns only once the object is safely stored, or says why it is not. The sender hears the same.
using Take = std::function<Outcome<>(const Arrival&)>;

Outcome<> echo(const Call& call);

constexpr std::size_t mostStudiesFound = 1000;

struct FoundStudies {
    /// Newest first.
    std::vector<RemoteStudy> studies;
    /// The server has more than `mostStudiesFound`.
    bool cutShort = false;
};

Outcome<FoundStudies> find(const Call& call, const StudyQuery& query);

/// By C-GET. Each returns how many objects the server delivered.
Outcome<int> get(const Call& call, const std::string& study, const Take& take);

/// By C-MOVE, to this station's receiver.
Outcome<int> move(const Call& call, const std::string& study);

/// Sends each object in its own transfer syntax, and tells what became of it. It fails once the connection does, and
/// the rest is then not told of.
Outcome<> store(const Call& call, const std::vector<QByteArray>& objects,
                const std::function<void(std::size_t index, const Outcome<>&)>& tell);

/// Accepts C-ECHO and C-STORE from listed callers, on threads of its own, for as long as it lasts.
class Receiver {
public:
    using Complain = std::function<void(const Error&)>;

    static Outcome<std::unique_ptr<Receiver>> start(const Station& station, const std::vector<Node>& callers, Take take,
                                                    Complain complain);

    /// Ends its connections, and waits for what is being stored.
    virtual ~Receiver() = default;
};

} // namespace arcuate::dicom
