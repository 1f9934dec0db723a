#pragma once

#include "archive/Cases.h"
#include "archive/Readings.h"
#include "support/Fixtures.h"
#include "workflow/Reports.h"

namespace arcuate::testing {

/// Signs glaucoma on the right, with an arrow and the model's outlines, and a normal left eye.
inline CaseFile readAndSign(const Workspace& workspace, CaseId id, const std::vector<NodeId>& sendTo = {}) {
    const std::vector<Result> results = must(workspace.results(must(workspace.read(readCaseFile, id))));
    const CaseFile file = must(workspace.read(readCaseFile, id));
    Reading reading{.right = {.impression = Impression::Glaucoma,
                              .findings = {{DiscFinding::InferiorRimLoss, Presence::Present}},
                              .values = {{Measure::Pressure, 24.5}, {Measure::FibreThickness, 68}},
                              .answers = {{Question::Stage, Choice::Moderate}},
                              .treatment = "Latanoprost"},
                    .comment = "Her sister Müller has it too.\nSee 山田.",
                    .plan = "Start drops",
                    .recall = Recall::OneMonth};
    reading.left.setNormal(true);
    const std::size_t right = must(standingPhotograph(file.study, results, Eye::Right));
    reading.marks[file.study.images[right].hash] = {.annotations = {{.points = {{0.2, 0.2}, {0.4, 0.4}}}},
                                                    .disc = results[right].disc};
    const Signature signature{.reader = workspace.reader(),
                              .readerName = "Dr Ada Lovelace",
                              .addendumNumber = static_cast<int>(file.signatures.size()),
                              .edition = file.edition,
                              .study = file.study,
                              .reading = reading,
                              .results = results,
                              .modelSeen = true};
    must(sign(workspace, id, {.study = file.study, .results = results, .reading = reading, .signature = signature}, {},
              file.revision, sendTo));
    return must(workspace.read(readCaseFile, id));
}

inline void correct(const Workspace& workspace, CaseId id, const std::function<void(Image&)>& change) {
    std::vector<Correction> corrections;
    for (const Image& image : must(workspace.read(readCase, id)).images) {
        change(corrections.emplace_back(image, image).after);
    }
    must(workspace.write(correctImages, corrections));
}

} // namespace arcuate::testing
