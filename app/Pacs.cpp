#include "ArchiveAccess.h"
#include "PacsSetUp.h"
#include "archive/Outbox.h"
#include "dicom/Dicom.h"
#include "intake/Inputs.h"
#include "learning/Json.h"
#include "wording/Wording.h"
#include "workflow/Receiving.h"
#include "workflow/Sending.h"

#include <mutex>
#include <set>
#include <thread>

namespace arcuate::app {
namespace {

Exit withCall(const Arguments& arguments, const std::function<Outcome<Exit>(const dicom::Call&)>& work) {
    const Outcome<Exit> status = callOf(arguments).and_then(work);
    return status ? *status : complain(status.error());
}

Exit retrieveStudies(const Arguments& arguments, bool moves) {
    return withCall(arguments, [&](dicom::Call call) {
        call.node.moves = moves;
        std::vector<RemoteStudy> studies;
        std::ranges::transform(arguments.pacs.studies, std::back_inserter(studies),
                               [](const std::string& uid) { return RemoteStudy{.uid = uid}; });
        return printImport(arguments, [&](const ImportProgress& progress) {
            return retrieve(workspaceOf(arguments), call, studies, progress);
        });
    });
}

Exit printDispatches(const std::vector<Dispatch>& dispatches, bool json) {
    Records records(json, {"case", "server", "delivery", "attempts", "reason"});
    for (const Dispatch& each : dispatches) {
        records.add({{"case", static_cast<qint64>(each.caseId)},
                     {"server", textOrNull(each.nodeName)},
                     {"delivery", textOrNull(code(each.state))},
                     {"attempts", each.attempts},
                     {"reason", textOrNull(each.problem)}});
    }
    return std::ranges::all_of(dispatches, [](const Dispatch& each) { return each.state == Delivery::Sent; })
               ? Exit::Done
               : Exit::InputFailed;
}

Outcome<Exit> sendCases(const Arguments& arguments, const Node& node) {
    if (node.id == 0) {
        return fail(Fault::NoSuchServer, node.name);
    }
    const Workspace workspace = workspaceOf(arguments);
    const auto enqueueAll = [&](WriteTransaction& records) {
        std::ranges::for_each(arguments.cases,
                              [&](CaseId id) { enqueueCase(records, id, node.id, arguments.pacs.again); });
    };
    const auto isAskedFor = [&](const Dispatch& each) {
        return each.node == node.id && arguments.cases.contains(each.caseId);
    };
    return workspace.write(enqueueAll)
        .and_then([&] { return sendQueued(workspace, isAskedFor, {}); })
        .transform([&](const std::vector<Dispatch>& tried) {
            if (tried.empty()) {
                say(Console::tr("It has all arrived already. --again sends it once more."));
            }
            return printDispatches(tried, arguments.json);
        });
}

Outcome<Exit> sendFiles(const Arguments& arguments, const dicom::Call& call) {
    constexpr qsizetype bytesPerCall = 128 << 20;
    Records records(arguments.json, {"file", "status", "reason"});
    Exit status = Exit::Done;
    const auto note = [&](const QString& file, const Outcome<>& sent) {
        const bool skipped = !sent && sent.error().fault == Fault::NotDicom;
        status = sent || skipped ? status : Exit::InputFailed;
        const char* unsent = skipped ? "skipped" : "failed";
        records.add({{"file", file},
                     {"status", sent ? "sent" : unsent},
                     {"reason", sent ? QJsonValue() : Wording::describe(sent.error())}});
    };
    const QStringList files = filesAt(arguments.paths);
    for (auto next = files.begin(); next != files.end();) {
        QStringList names;
        std::vector<QByteArray> objects;
        for (qsizetype held = 0; next != files.end() && held < bytesPerCall; ++next) {
            const auto bytes = readInput(*next);
            if (bytes && dicom::startsLikeDicom(*bytes)) {
                names << *next;
                held += objects.emplace_back(*bytes).size();
            } else {
                note(*next, bytes ? fail(Fault::NotDicom) : std::unexpected(bytes.error()));
            }
        }
        const Outcome<> connection = dicom::store(call, objects, [&](std::size_t index, const Outcome<>& sent) {
            note(names[static_cast<qsizetype>(index)], sent);
        });
        if (!connection) {
            return std::unexpected(connection.error());
        }
    }
    return status;
}

} // namespace

Exit runPacsEcho(const Arguments& arguments) {
    return withCall(arguments, [&](const dicom::Call& call) {
        return dicom::echo(call).transform([&] {
            Records(arguments.json, {"server", "status"})
                .add({{"server", textOrNull(call.node.name)}, {"status", "ok"}});
            return Exit::Done;
        });
    });
}

Exit runPacsFind(const Arguments& arguments) {
    const auto print = [&](const dicom::FoundStudies& found) {
        Records records(arguments.json,
                        {"patient_id", "patient_name", "birth_date", "date", "modalities", "objects", "study"});
        for (const RemoteStudy& study : found.studies) {
            const Patient& patient = study.visit.patient;
            records.add({{"study", textOrNull(study.uid)},
                         {"patient_id", textOrNull(patient.id)},
                         {"issuer", textOrNull(patient.issuer)},
                         {"patient_name", textOrNull(patient.name)},
                         {"birth_date", textOrNull(isoDate(patient.birthDate))},
                         {"date", textOrNull(isoDate(study.visit.date))},
                         {"accession", textOrNull(study.accession)},
                         {"description", textOrNull(study.description)},
                         {"modalities", textOrNull(study.modalityList())},
                         {"objects", valueOrNull(study.objects)}});
        }
        if (found.cutShort || found.studies.empty()) {
            say(found.cutShort
                    ? Console::tr("There are more than these %1. Narrow the search.").arg(found.studies.size())
                    : Console::tr("No study matches."));
        }
        return Exit::Done;
    };
    return withCall(arguments,
                    [&](const dicom::Call& call) { return dicom::find(call, arguments.pacs.query).transform(print); });
}

Exit runPacsGet(const Arguments& arguments) {
    return retrieveStudies(arguments, false);
}

Exit runPacsMove(const Arguments& arguments) {
    return retrieveStudies(arguments, true);
}

Exit runPacsSend(const Arguments& arguments) {
    return withCall(arguments, [&](const dicom::Call& call) {
        return arguments.cases.empty() ? sendFiles(arguments, call) : sendCases(arguments, call.node);
    });
}

Exit runPacsQueue(const Arguments& arguments) {
    const bool sends = arguments.pacs.sendsQueue;
    const auto dispatches = existingWorkspace(arguments).and_then([&](const Workspace& workspace) {
        return sends ? sendQueued(workspace, [](const Dispatch&) { return true; }, {}) : workspace.read(readOutbox, 0);
    });
    if (!dispatches) {
        return complain(dispatches.error());
    }
    const Exit status = printDispatches(*dispatches, arguments.json);
    return sends ? status : Exit::Done;
}

Exit runPacsReceive(const Arguments& arguments) {
    const Workspace workspace = workspaceOf(arguments);
    auto profile = workspace.read(readProfile);
    if (!profile || std::ranges::none_of(profile->nodes, &Node::isCaller)) {
        return complain(profile ? fail(Fault::NoCallers).error() : profile.error());
    }
    std::mutex console;
    const auto tell = [&](const ImportTally::Entry& entry) {
        const std::scoped_lock lock(console);
        Records(arguments.json, {"file", "status", "case", "reason"}, Records::Header::None).add(recordOf(entry));
    };
    const auto refuse = [&](const Error& error) {
        const std::scoped_lock lock(console);
        complain(error);
    };
    // A caller that is added or removed meanwhile counts within a second.
    while (profile) {
        const auto receiver = startReceiver(workspace, profile->station, profile->nodes, tell, refuse);
        if (!receiver) {
            return complain(receiver.error());
        }
        say(Console::tr("Receiving as %1 on port %2. Ctrl+C ends it.")
                .arg(QString::fromStdString(profile->station.aeTitle), QString::number(profile->station.port)));
        for (const Profile before = *profile;
             profile && profile->nodes == before.nodes && profile->station == before.station;) {
            std::this_thread::sleep_for(std::chrono::seconds(1));
            profile = workspace.read(readProfile);
        }
    }
    return complain(profile.error());
}

} // namespace arcuate::app
