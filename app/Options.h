// Shared by the sources that declare the command line.
#pragma once

#include "CommandLine.h"

#include <CLI/CLI.hpp>

namespace arcuate::app {

inline CLI::Option* addText(CLI::App& command, const std::string& name, QString& target, const std::string& help) {
    return command.add_option_function<std::string>(
        name, [&target](const std::string& text) { target = QString::fromStdString(text); }, help);
}

inline CLI::Option* addTexts(CLI::App& command, const std::string& name, QStringList& target, const std::string& help) {
    const auto store = [&target](const std::vector<std::string>& texts) {
        std::ranges::transform(texts, std::back_inserter(target), QString::fromStdString);
    };
    return command.add_option_function<std::vector<std::string>>(name, store, help);
}

inline CLI::Option* addPaths(CLI::App& command, Arguments& arguments, const std::string& name,
                             const std::string& help) {
    return addTexts(command, name, arguments.paths, help)->type_name("");
}

inline void addJson(CLI::App& command, Arguments& arguments) {
    command.add_flag("--json", arguments.json, "Print one JSON object a line");
}

inline CLI::Option* addArchiveFolder(CLI::App& command, Arguments& arguments) {
    return addText(command, "--archive", arguments.archive, "The archive's folder")
        ->type_name("DIR")
        ->check([](const std::string& text) { return text.empty() ? "it must name a folder" : ""; });
}

inline CLI::App& addCommand(CLI::App& parent, Invocation& invocation, const std::string& name, const std::string& help,
                            Exit (*run)(const Arguments&), Needs needs = Needs::Nothing) {
    return *parent.add_subcommand(name, help)->footer("")->callback([&invocation, run, needs] {
        invocation.run = run;
        invocation.needs = invocation.arguments.plot.isEmpty() ? needs : Needs::Painting;
    });
}

/// Those that work on the archive, and with a PACS.
void addArchiveCommands(CLI::App& program, Invocation& invocation);

} // namespace arcuate::app
