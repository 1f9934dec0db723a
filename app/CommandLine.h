#pragma once

#include "Commands.h"

namespace arcuate::app {

/// How much of Qt a command needs.
enum class Needs : std::uint8_t { Nothing, Painting, Display };

struct Invocation {
    Exit (*run)(const Arguments&) = runWindow;
    Needs needs = Needs::Display;
    Arguments arguments;
};

/// The command to run, or the exit status if help or a usage error has been printed instead.
std::expected<Invocation, Exit> parseCommandLine(int count, char** words);

} // namespace arcuate::app
