#include "Output.h"
#include "simulation/Cohort.h"

#include <QDir>

namespace arcuate::app {

Exit runSimulate(const Arguments& arguments) {
    if (!QDir(arguments.output).isEmpty()) {
        say(Console::tr("%1 is not empty. Choose another folder.").arg(arguments.output));
        return Exit::WrongUsage;
    }
    if (!makeFolder(arguments.output)) {
        return Exit::InputFailed;
    }
    if (const auto written = writeSimulatedCohort(arguments.output, arguments.count, arguments.cohortSeed); !written) {
        return complain(written.error());
    }
    say(Console::tr("Wrote %1 simulated reports, their gaze and manifest.csv to %2")
            .arg(arguments.count)
            .arg(arguments.output));
    return Exit::Done;
}

} // namespace arcuate::app
