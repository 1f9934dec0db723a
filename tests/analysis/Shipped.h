#pragma once

#include "analysis/Analyser.h"
#include "support/Fixtures.h"

namespace arcuate::testing {

/// Loaded once for all the tests of a program.
inline const Analyser& shipped() {
    static const Analyser analyser = must(Analyser::load({}));
    return analyser;
}

} // namespace arcuate::testing
