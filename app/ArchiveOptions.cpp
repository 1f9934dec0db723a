#include "Options.h"

namespace arcuate::app {
namespace {

CLI::App& addArchiveCommand(CLI::App& parent, Invocation& invocation, const std::string& name, const std::string& help,
                            Exit (*run)(const Arguments&), Needs needs = Needs::Nothing) {
    CLI::App& command = addCommand(parent, invocation, name, help, run, needs);
    addArchiveFolder(command, invocation.arguments);
    addJson(command, invocation.arguments);
    return command;
}

/// Exactly one of the group's options must be given.
CLI::App& addFilesOrCases(CLI::App& command, Arguments& arguments, const std::string& help) {
    CLI::App& group = *command.add_option_group("What")->require_option(1);
    addPaths(group, arguments, "PATH", "Files and folders");
    group.add_option("--case", arguments.cases, help)
        ->type_name("N")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::PositiveNumber);
    return group;
}

void addDate(CLI::App& command, const std::string& name, std::optional<Date>& target, const std::string& help) {
    command
        .add_option_function<std::string>(
            name, [&target](const std::string& text) { target = parseDate(text); }, help)
        ->type_name("YYYY-MM-DD")
        ->check([](const std::string& text) { return parseDate(text) ? "" : "it must be like 2026-03-31"; });
}

void addConnection(CLI::App& command, PacsArguments& pacs) {
    CLI::Option* tls = command.add_flag("--tls", pacs.node.tls, "Encrypt, and verify the peer");
    command.add_option("--trust", pacs.node.trusted, "The peer's PEM certificate, or its authority's")
        ->type_name("FILE")
        ->check(CLI::ExistingFile)
        ->needs(tls);
    command.add_option("--timeout", pacs.patienceSeconds, "How long the peer may stay silent; 60 by default")
        ->type_name("SECONDS")
        ->check(CLI::Range(1, longestPatienceSeconds));
}

void addSetUp(CLI::App& parent, Invocation& invocation) {
    PacsArguments& pacs = invocation.arguments.pacs;
    CLI::App& add = addArchiveCommand(parent, invocation, "add",
                                      "Save a server or a camera, or replace the one of that name", runPacsAdd);
    add.add_option("NAME", pacs.node.name, "What to call it")->required();
    add.add_option("ADDRESS", pacs.server, "AE@host:port, or AE@host for a camera")->required();
    addConnection(add, pacs);
    add.add_flag("--move", pacs.node.moves, "The window retrieves by C-MOVE, not C-GET");
    add.add_flag("--may-call", pacs.node.mayCall, "It may send to this workstation's receiver");
    add.add_flag("--send-signed", pacs.node.getsSignedReports, "Signing offers to send the report there");
    add.add_flag("!--no-structured-report", pacs.node.enclosures.structuredReport,
                 "Send reports without their TID 1500 object");
    add.add_flag("!--no-annotated-images", pacs.node.enclosures.annotatedImages,
                 "Send reports without their annotated images");
    add.add_flag("--originals", pacs.node.enclosures.originals, "Send reports with their case's images");

    addArchiveCommand(parent, invocation, "remove", "Forget a server or a camera", runPacsRemove)
        .add_option("NAME", pacs.server, "As it was saved")
        ->required();
    addArchiveCommand(parent, invocation, "servers", "List the saved servers and cameras", runPacsServers);

    CLI::App& setUp = addArchiveCommand(parent, invocation, "setup",
                                        "Show or change how the network knows this workstation", runPacsSetUp);
    setUp.add_option("--ae", pacs.aeTitle, "Its AE title");
    setUp.add_option("--port", pacs.port, "Its receiver's port")->check(CLI::Range(1, highestPort));
    setUp.add_option("--certificate", pacs.certificate, "Its PEM certificate")->type_name("FILE");
    setUp.add_option("--key", pacs.key, "That certificate's PEM key, with no password")->type_name("FILE");
    setUp.add_flag("--tls,!--no-tls", pacs.receiverUsesTls, "Whether its receiver uses TLS");
    setUp.add_flag("--receive,!--no-receive", pacs.receives, "Whether an open window receives");
}

void addPacs(CLI::App& program, Invocation& invocation) {
    Arguments& arguments = invocation.arguments;
    PacsArguments& pacs = arguments.pacs;
    CLI::App& parent = *program.add_subcommand("pacs", "Search, retrieve, send and receive over the DICOM network")
                            ->footer("")
                            ->require_subcommand(1);
    addSetUp(parent, invocation);
    const auto addCall = [&](const std::string& name, const std::string& help, Exit (*run)(const Arguments&),
                             Needs needs = Needs::Nothing) -> CLI::App& {
        CLI::App& command = addArchiveCommand(parent, invocation, name, help, run, needs);
        command.add_option("SERVER", pacs.server, "A saved name, or AE@host:port")->required();
        addConnection(command, pacs);
        return command;
    };
    addCall("echo", "Test a server, by C-ECHO", runPacsEcho);
    CLI::App& find = addCall("find", "List a server's studies, by C-FIND", runPacsFind);
    find.add_option("--id", pacs.query.patientId, "The patient's whole ID");
    find.add_option("--name", pacs.query.name, "The start of \"Family, Given\"");
    find.add_option("--accession", pacs.query.accession, "The accession number");
    addDate(find, "--from", pacs.query.from, "The earliest day");
    addDate(find, "--to", pacs.query.to, "The latest day");
    for (CLI::App* command : {&addCall("get", "Retrieve studies into the archive, by C-GET", runPacsGet),
                              &addCall("move", "The same by C-MOVE", runPacsMove)}) {
        command->add_option("STUDY", pacs.studies, "Study Instance UIDs, as find lists them")->required();
    }
    CLI::App& send =
        addCall("send", "Send DICOM files, or cases' signed reports, by C-STORE", runPacsSend, Needs::Painting);
    addFilesOrCases(send, arguments, "Queue these cases' signed reports for a saved server, and send them");
    send.add_flag("--again", pacs.again, "Even what has arrived before");
    addArchiveCommand(parent, invocation, "queue", "List the reports that have yet to arrive", runPacsQueue,
                      Needs::Painting)
        .add_flag("--send", pacs.sendsQueue, "Try them all now");
    addArchiveCommand(parent, invocation, "receive", "Store what listed callers send, until interrupted",
                      runPacsReceive);
}

} // namespace

void addArchiveCommands(CLI::App& program, Invocation& invocation) {
    Arguments& arguments = invocation.arguments;
    addPaths(addArchiveCommand(program, invocation, "import", "Copy files into the archive", runImport), arguments,
             "PATH", "Files and folders")
        ->required();
    addArchiveCommand(program, invocation, "list", "List the archive's cases", runList);
    addArchiveCommand(program, invocation, "verify", "Check the archive's records and every file in it", runVerify);
    CLI::App& backup =
        addArchiveCommand(program, invocation, "backup", "Copy the archive, as it is at one moment", runBackup);
    addText(backup, "DIR", arguments.output, "A new or empty folder")->type_name("")->required();

    CLI::App& deidentify =
        addArchiveCommand(program, invocation, "deidentify",
                          "Write de-identified copies of files, or of the archive's cases", runDeidentify);
    addFilesOrCases(deidentify, arguments, "These cases, as list numbers them")
        .add_flag("--all", "Every case of the archive");
    addText(deidentify, "-o,--output", arguments.output, "A new or empty folder")->type_name("DIR")->required();
    addPacs(program, invocation);
}

} // namespace arcuate::app
