// Signed reports on their way to servers. Each is queued once for each server.
#pragma once

#include "archive/Transaction.h"
#include "clinical/Pacs.h"

#include <set>

namespace arcuate {

/// What has arrived there already is sent again only if `afresh`.
void enqueue(WriteTransaction& records, std::int64_t signature, NodeId node, bool afresh);
/// The case's `reportsToSend`. Fails if there is none.
void enqueueCase(WriteTransaction& records, CaseId id, NodeId node, bool afresh);
void withdraw(WriteTransaction& records, const Dispatch& dispatch);

/// Oldest first: all that have not arrived, and the last `sentToo` that have.
std::vector<Dispatch> readOutbox(const ReadTransaction& records, int sentToo);
bool isQueued(const ReadTransaction& records, const Dispatch& dispatch);

/// The UIDs of the objects that the server has acknowledged.
std::set<std::string> deliveredObjects(const ReadTransaction& records, const Dispatch& dispatch);
void noteDelivered(WriteTransaction& records, const Dispatch& dispatch, const std::string& uid);
/// Stores its state, attempts, time and problem.
void noteAttempt(WriteTransaction& records, const Dispatch& dispatch);

} // namespace arcuate
