#include "archive/Outbox.h"

#include "archive/Cases.h"
#include "archive/Cells.h"
#include "archive/Readings.h"

namespace arcuate {

void enqueue(WriteTransaction& records, std::int64_t signature, NodeId node, bool afresh) {
    if (records.number("SELECT port FROM nodes WHERE id = ?", {node}) == 0) {
        throw Refusal(fail(Fault::ServerRemoved));
    }
    const std::int64_t id = records.number(R"(INSERT INTO outbox (signature, node, node_name)
        SELECT ?, id, name FROM nodes WHERE id = ?
        ON CONFLICT DO UPDATE SET state = 'queued', attempts = 0, problem = '', at = unixepoch()
        WHERE state != 'sent' OR ? RETURNING id)",
                                           {signature, node, afresh});
    if (afresh) {
        records.execute("DELETE FROM deliveries WHERE dispatch = ?", {id});
    }
    touch(records, records.number("SELECT case_id FROM signatures WHERE id = ?", {signature}));
}

void enqueueCase(WriteTransaction& records, CaseId id, NodeId node, bool afresh) {
    const CaseFile file = readReadings(records, id);
    const std::vector<const Signature*> reports = reportsToSend(file);
    if (reports.empty() || file.study.visit().patient.id.empty()) {
        throw Refusal(fail(reports.empty() ? Fault::NotSigned : Fault::NoPatientId));
    }
    for (const Signature* signature : reports) {
        enqueue(records, signature->id, node, afresh);
    }
}

void withdraw(WriteTransaction& records, const Dispatch& dispatch) {
    records.execute("DELETE FROM outbox WHERE id = ? AND state != 'sent'", {dispatch.id});
    touch(records, dispatch.caseId);
}

std::vector<Dispatch> readOutbox(const ReadTransaction& records, int sentToo) {
    std::vector<Dispatch> dispatches;
    for (const Row& row : records.rows(R"(SELECT outbox.*, case_id, coalesce(nodes.name, node_name) AS name FROM outbox
        JOIN signatures ON signatures.id = signature LEFT JOIN nodes ON nodes.id = node
        WHERE outbox.id IN (SELECT id FROM outbox WHERE state IN ('refused', 'retrying', 'queued') UNION ALL
            SELECT * FROM (SELECT id FROM outbox WHERE state = 'sent' ORDER BY id DESC LIMIT ?))
        ORDER BY outbox.id)",
                                       {sentToo})) {
        const schema::Cells cells{row};
        dispatches.push_back({.id = cells.number("id"),
                              .signature = cells.number("signature"),
                              .caseId = cells.number("case_id"),
                              .node = cells.number("node"),
                              .nodeName = cells.text("name"),
                              .state = cells.coded<Delivery>("state"),
                              .attempts = cells["attempts"].toInt(),
                              .at = cells.moment("at"),
                              .problem = cells.text("problem")});
    }
    return dispatches;
}

bool isQueued(const ReadTransaction& records, const Dispatch& dispatch) {
    return records.number("SELECT state != 'sent' FROM outbox WHERE id = ?", {dispatch.id}) != 0;
}

std::set<std::string> deliveredObjects(const ReadTransaction& records, const Dispatch& dispatch) {
    std::set<std::string> uids;
    for (const QVariant& uid : records.column("SELECT uid FROM deliveries WHERE dispatch = ?", {dispatch.id})) {
        uids.insert(uid.toString().toStdString());
    }
    return uids;
}

void noteDelivered(WriteTransaction& records, const Dispatch& dispatch, const std::string& uid) {
    // A part of a report has left the machine too, whatever becomes of the rest.
    if (deliveredObjects(records, dispatch).empty()) {
        records.log(Deed::Exported, Matter::Pacs, dispatch.caseId);
    }
    records.execute("INSERT OR IGNORE INTO deliveries SELECT id, ? FROM outbox WHERE id = ?", {uid, dispatch.id});
}

void noteAttempt(WriteTransaction& records, const Dispatch& dispatch) {
    records.execute("UPDATE outbox SET state = ?, attempts = ?, at = ?, problem = ? WHERE id = ?",
                    {code(dispatch.state), dispatch.attempts, dispatch.at.time_since_epoch().count(), dispatch.problem,
                     dispatch.id});
    touch(records, dispatch.caseId);
}

} // namespace arcuate
