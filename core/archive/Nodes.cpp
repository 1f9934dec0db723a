#include "archive/Nodes.h"

#include "archive/Cells.h"

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;
using schema::Cells;
using schema::text;

void require(const Outcome<>& fit) {
    if (!fit) {
        throw Refusal(std::unexpected(fit.error()));
    }
}

} // namespace

std::vector<Node> readNodes(const ReadTransaction& records) {
    std::vector<Node> nodes;
    for (const Row& row : records.rows("SELECT * FROM nodes ORDER BY id")) {
        const Cells cells{row};
        nodes.push_back({.id = cells.number("id"),
                         .name = cells.text("name"),
                         .host = cells.text("host"),
                         .port = cells["port"].toInt(),
                         .aeTitle = cells.text("ae_title"),
                         .tls = cells["tls"].toBool(),
                         .trusted = cells.text("trusted"),
                         .moves = cells["moves"].toBool(),
                         .mayCall = cells["may_call"].toBool(),
                         .getsSignedReports = cells["gets_reports"].toBool(),
                         .enclosures = {.structuredReport = cells["gets_structured"].toBool(),
                                        .annotatedImages = cells["gets_annotated"].toBool(),
                                        .originals = cells["gets_originals"].toBool()},
                         .patienceSeconds = cells["patience"].toInt()});
    }
    return nodes;
}

void saveNode(WriteTransaction& records, const Node& node) {
    if (node.name.empty() ||
        records.number("SELECT 1 FROM nodes WHERE name = ? COLLATE NOCASE AND id != ?", {node.name, node.id}) != 0) {
        throw Refusal(fail(Fault::ServerNameTaken));
    }
    require(check(node));
    const Row row{{"id", node.id == 0 ? QVariant() : QVariant(static_cast<qlonglong>(node.id))},
                  {"name", text(node.name)},
                  {"host", text(node.host)},
                  {"port", node.port},
                  {"ae_title", text(node.aeTitle)},
                  {"tls", node.tls},
                  {"trusted", text(node.trusted)},
                  {"moves", node.moves},
                  {"may_call", node.mayCall},
                  {"gets_reports", node.getsSignedReports},
                  {"gets_structured", node.enclosures.structuredReport},
                  {"gets_annotated", node.enclosures.annotatedImages},
                  {"gets_originals", node.enclosures.originals},
                  {"patience", node.patienceSeconds}};
    if (records.number("SELECT 1 FROM nodes WHERE id = ?", {node.id}) == 0) {
        records.insert(u"nodes"_s, row);
    } else {
        records.update(u"nodes"_s, u"id"_s, row);
    }
    records.log(Deed::Changed, Matter::Settings);
}

void removeNode(WriteTransaction& records, NodeId id) {
    records.execute("DELETE FROM nodes WHERE id = ?", {id});
    records.log(Deed::Changed, Matter::Settings);
}

Station readStation(const ReadTransaction& records) {
    const std::vector<Row> rows = records.rows("SELECT * FROM station");
    if (rows.empty()) {
        return {};
    }
    const Cells cells{rows.front()};
    return {.aeTitle = cells.text("ae_title"),
            .port = cells["port"].toInt(),
            .receives = cells["receives"].toBool(),
            .tls = cells["tls"].toBool(),
            .certificate = cells.text("certificate"),
            .key = cells.text("key")};
}

void saveStation(WriteTransaction& records, const Station& station) {
    require(check(station));
    records.execute("DELETE FROM station");
    records.insert(u"station"_s, {{"ae_title", text(station.aeTitle)},
                                  {"port", station.port},
                                  {"receives", station.receives},
                                  {"tls", station.tls},
                                  {"certificate", text(station.certificate)},
                                  {"key", text(station.key)}});
    records.log(Deed::Changed, Matter::Settings);
}

} // namespace arcuate
