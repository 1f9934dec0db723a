#include "workflow/DemoImport.h"

#include "archive/Cases.h"
#include "archive/Readings.h"
#include "archive/Recordings.h"
#include "simulation/Demo.h"

#include <QTemporaryDir>

namespace arcuate {
namespace {

/// As if its reader had confirmed the model's outlines.
Outcome<> enter(const Workspace& workspace, const std::string& image, Reading reading) {
    const auto file = workspace.read(
        [&](const ReadTransaction& records) { return readCaseFile(records, caseOfImage(records, image)); });
    return file.and_then([&](const CaseFile& found) {
        for (const Result& result : workspace.results(found).value_or(std::vector<Result>())) {
            reading.marks[result.image].disc = result.disc;
        }
        return workspace.write([&](WriteTransaction& records) {
            saveDraft(records, {.id = found.id, .study = found.study, .draft = {.reading = reading, .begun = true}},
                      found.revision);
        });
    });
}

} // namespace

ImportTally importDemo(const Workspace& workspace, const ImportProgress& progress) {
    const QTemporaryDir studies;
    const auto demo = studies.isValid() ? writeDemoStudies(studies.path())
                                        : fail(Fault::FileUnwritable, QDir::tempPath().toStdString(),
                                               studies.errorString().toStdString());
    // No case is announced before its gaze is there.
    ImportTally tally = demo ? workspace.import({studies.path()}) : ImportTally();
    const Outcome<> whole = demo.and_then([&](const DemoContent& content) {
        Outcome<> done = workspace.write(addGaze, content.gaze);
        progress(tally);
        for (const auto& [image, reading] : content.readings) {
            done = done.and_then([&] { return enter(workspace, image, reading); });
        }
        return done;
    });
    if (!whole) {
        tally.failure = whole.error();
    }
    return tally;
}

} // namespace arcuate
