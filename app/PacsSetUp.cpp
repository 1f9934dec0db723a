#include "PacsSetUp.h"

#include "ArchiveAccess.h"
#include "Output.h"
#include "archive/Nodes.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace arcuate::app {
namespace {

Outcome<Node> savedNode(const Profile& profile, const std::string& name) {
    const auto found = std::ranges::find_if(profile.nodes, [&](const Node& node) {
        return QString::fromStdString(node.name).compare(QString::fromStdString(name), Qt::CaseInsensitive) == 0;
    });
    return found == profile.nodes.end() ? fail(Fault::NoSuchServer, name) : Outcome<Node>(*found);
}

/// The window may start in any folder.
std::string absolute(const std::string& path) {
    return path.empty() ? path : QFileInfo(QString::fromStdString(path)).absoluteFilePath().toStdString();
}

Outcome<Node> typedNode(const PacsArguments& pacs) {
    static const QRegularExpression address(QStringLiteral(R"(^(.+)@([^@:]+)(?::(\d{1,5}))?$)"));
    const QRegularExpressionMatch match = address.match(QString::fromStdString(pacs.server));
    if (!match.hasMatch()) {
        return fail(Fault::AddressUnreadable, pacs.server);
    }
    Node node = pacs.node;
    node.name = node.name.empty() ? pacs.server : node.name;
    node.aeTitle = match.captured(1).toStdString();
    node.host = match.captured(2).toStdString();
    node.port = match.captured(3).toInt();
    node.trusted = absolute(node.trusted);
    node.patienceSeconds = pacs.patienceSeconds.value_or(node.patienceSeconds);
    return node;
}

Exit change(const Arguments& arguments, const std::function<Outcome<>(const Workspace&, const Profile&)>& work) {
    const Workspace workspace = workspaceOf(arguments);
    const Outcome<> done =
        workspace.read(readProfile).and_then([&](const Profile& profile) { return work(workspace, profile); });
    return done ? Exit::Done : complain(done.error());
}

} // namespace

Outcome<dicom::Call> callOf(const Arguments& arguments) {
    const PacsArguments& pacs = arguments.pacs;
    return workspaceOf(arguments).read(readProfile).and_then([&](const Profile& profile) {
        return savedNode(profile, pacs.server)
            .or_else([&](const Error& error) {
                return pacs.server.contains('@') ? typedNode(pacs) : std::unexpected(error);
            })
            .and_then([&](Node node) -> Outcome<dicom::Call> {
                node.tls = node.tls || pacs.node.tls;
                node.trusted = pacs.node.trusted.empty() ? node.trusted : pacs.node.trusted;
                node.patienceSeconds = pacs.patienceSeconds.value_or(node.patienceSeconds);
                if (!node.isServer()) {
                    return fail(Fault::BadAddress);
                }
                return dicom::Call{.node = node, .station = profile.station};
            });
    });
}

Exit runPacsAdd(const Arguments& arguments) {
    return change(arguments, [&](const Workspace& workspace, const Profile& profile) {
        return typedNode(arguments.pacs).and_then([&](Node node) {
            node.id = savedNode(profile, node.name).value_or(Node()).id;
            node.mayCall = node.mayCall || !node.isServer();
            return workspace.write(saveNode, node);
        });
    });
}

Exit runPacsRemove(const Arguments& arguments) {
    return change(arguments, [&](const Workspace& workspace, const Profile& profile) {
        return savedNode(profile, arguments.pacs.server).and_then([&](const Node& node) {
            return workspace.write(removeNode, node.id);
        });
    });
}

Exit runPacsServers(const Arguments& arguments) {
    const auto nodes =
        existingWorkspace(arguments).and_then([](const Workspace& workspace) { return workspace.read(readNodes); });
    if (!nodes) {
        return complain(nodes.error());
    }
    Records records(arguments.json, {"name", "ae_title", "host", "port", "tls", "retrieve", "may_call", "send_signed"});
    for (const Node& node : *nodes) {
        records.add({{"name", textOrNull(node.name)},
                     {"ae_title", textOrNull(node.aeTitle)},
                     {"host", textOrNull(node.host)},
                     {"port", node.isServer() ? QJsonValue(node.port) : QJsonValue()},
                     {"tls", node.tls},
                     {"trust", textOrNull(node.trusted)},
                     {"retrieve", node.moves ? "move" : "get"},
                     {"may_call", node.mayCall},
                     {"send_signed", node.getsSignedReports},
                     {"structured_report", node.enclosures.structuredReport},
                     {"annotated_images", node.enclosures.annotatedImages},
                     {"originals", node.enclosures.originals},
                     {"timeout", node.patienceSeconds}});
    }
    return Exit::Done;
}

Exit runPacsSetUp(const Arguments& arguments) {
    const PacsArguments& pacs = arguments.pacs;
    return change(arguments, [&](const Workspace& workspace, const Profile& profile) {
        const Station& before = profile.station;
        const Station station{.aeTitle = pacs.aeTitle.value_or(before.aeTitle),
                              .port = pacs.port.value_or(before.port),
                              .receives = pacs.receives.value_or(before.receives),
                              .tls = pacs.receiverUsesTls.value_or(before.tls),
                              .certificate = absolute(pacs.certificate.value_or(before.certificate)),
                              .key = absolute(pacs.key.value_or(before.key))};
        return (station == before ? Outcome<>() : workspace.write(saveStation, station)).transform([&] {
            Records(arguments.json, {"ae_title", "port", "receive", "tls", "certificate", "key"})
                .add({{"ae_title", textOrNull(station.aeTitle)},
                      {"port", station.port},
                      {"receive", station.receives},
                      {"tls", station.tls},
                      {"certificate", textOrNull(station.certificate)},
                      {"key", textOrNull(station.key)}});
        });
    });
}

} // namespace arcuate::app
