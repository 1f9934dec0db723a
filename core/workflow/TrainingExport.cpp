#include "workflow/TrainingExport.h"

#include "analysis/ReportLayout.h"
#include "archive/Readings.h"
#include "clinical/WideField.h"
#include "files/Files.h"
#include "imaging/Crop.h"
#include "imaging/PictureFile.h"
#include "tables/Table.h"

#include <QtConcurrentMap>

#include "workflow/Masking.h"
#include "workflow/Pseudonyms.h"
#include <format>
#include <set>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

constexpr int exportedSide = 1400;

struct Example {
    Image image;
    Visit visit;
    /// One for each reader.
    Votes votes;
    std::vector<Gaze> gaze;
};

Votes blindVotesOn(const CaseFile& file, const Image& image) {
    Votes votes;
    std::set<ReaderId> counted;
    for (const auto& [reader, study, reading] : file.blindReadings) {
        // An impression says nothing of an image that came later, or was then taken for the other eye.
        const bool saw = std::ranges::any_of(
            study.images, [&](const Image& seen) { return seen.hash == image.hash && seen.eye == image.eye; });
        if (const auto vote = reading.of(image.eye).impression.and_then(voteOf);
            saw && vote && counted.insert(reader).second) {
            votes.push_back(*vote);
        }
    }
    return votes;
}

std::vector<Example> gatherExamples(const ReadTransaction& records) {
    std::vector<Example> examples;
    for (const CaseId id : casesReadBlind(records)) {
        const CaseFile file = readCaseFile(records, id);
        for (const Image& image : file.study.images) {
            const bool fits = isOneEye(image.eye) && !image.attached &&
                              (image.kind == ImageKind::Fundus || image.kind == ImageKind::Report);
            if (const Votes votes = blindVotesOn(file, image); fits && !votes.empty()) {
                examples.push_back({.image = image, .visit = file.study.visit(), .votes = votes, .gaze = file.gaze});
                std::erase_if(examples.back().gaze, [&](const Gaze& gaze) {
                    return gaze.image != image.hash || gaze.frame != 0 || gaze.expertise != Expertise::Expert;
                });
            }
        }
    }
    return examples;
}

/// Cameras print names in the corners. A crop with no corners to clear could hide one anywhere.
std::optional<cv::Mat> retinaAlone(const cv::Mat& rgb) {
    const std::optional<Field> field = findField(overview(rgb));
    if (!field || !field->round) {
        return std::nullopt;
    }
    cv::Mat clean = cv::Mat::zeros(rgb.size(), rgb.type());
    rgb.copyTo(clean, ellipseMask(field->square, rgb.size()));
    return clean;
}

std::optional<cv::Mat> panelsAlone(const cv::Mat& rgb) {
    return ReportLayout::wideField().find(rgb).transform([&](const Sheet& sheet) {
        cv::Mat clean(rgb.size(), rgb.type(), cv::Scalar::all(255));
        for (const widefield::Panel panel : widefield::allPanels) {
            const cv::Rect pixels =
                pixelsOf(sheet.region.part(widefield::withLegends(panel)), rgb.size()) & cv::Rect({}, rgb.size());
            if (!pixels.empty()) {
                rgb(pixels).copyTo(clean(pixels));
            }
        }
        return clean;
    });
}

class ExampleWriter {
public:
    const Workspace& workspace;
    QDir folder;
    const Pseudonyms& names;
    bool wholePages;

    /// Its row of the manifest; empty if it is left out.
    Outcome<QStringList> operator()(const Example& example) const {
        const std::optional<cv::Mat> pixels = cleanPixels(example.image);
        if (!pixels) {
            return {};
        }
        const QString name = names.name(example.image.hash);
        const QString image = u"images/%1.png"_s.arg(name);
        const QString gaze = example.gaze.empty() ? QString() : u"gaze/%1.csv"_s.arg(name);
        const QImage picture = example.image.simulated ? markedSimulated(toQImage(*pixels)) : toQImage(*pixels);
        return writeFile(folder.filePath(image), encodePicture(picture, "png", 80))
            .and_then([&] {
                return gaze.isEmpty() ? Outcome<>() : writeFile(folder.filePath(gaze), names.gazeTable(example.gaze));
            })
            .transform([&] {
                return QStringList{image,
                                   names.patient(example.image),
                                   QString::fromStdString(code(example.image.eye)),
                                   example.visit.age ? QString::number(*example.visit.age) : QString(),
                                   QString::fromStdString(code(example.visit.sex)),
                                   QString::number(meanOf(example.votes).value_or(0)),
                                   QString::number(example.votes.size()),
                                   gaze};
            });
    }

private:
    [[nodiscard]] std::optional<cv::Mat> cleanPixels(const Image& image) const {
        const auto rgb = workspace.document(image).and_then(
            [](const Document& document) { return document.decode(0, exportedSide); });
        if (!rgb) {
            return std::nullopt;
        }
        if (image.kind == ImageKind::Fundus) {
            return retinaAlone(*rgb).or_else([&] { return wholePages ? std::optional(*rgb) : std::nullopt; });
        }
        return wholePages ? *rgb : panelsAlone(*rgb);
    }
};

Outcome<TrainingTally> writeExamples(const ExampleWriter& writer, const std::vector<Example>& examples) {
    const auto rows = QtConcurrent::blockingMapped<std::vector<Outcome<QStringList>>>(
        examples, [&](const Example& each) { return writer(each); });
    TrainingTally tally;
    std::map<QString, QList<QStringList>> manifests;
    for (const auto& [example, row] : std::views::zip(examples, rows)) {
        if (!row) {
            return std::unexpected(row.error());
        }
        if (row->isEmpty()) {
            ++tally.leftOut;
            continue;
        }
        const bool photograph = example.image.kind == ImageKind::Fundus;
        ++(photograph ? tally.photographs : tally.reports);
        tally.recordings += static_cast<int>(example.gaze.size());
        manifests[photograph ? u"photographs.csv"_s : u"reports.csv"_s] << *row;
    }
    for (auto& [name, table] : manifests) {
        table.prepend({"image", "patient", "eye", "age", "sex", "label", "graders", "gaze"});
        if (const Outcome<> written = writeFile(writer.folder.filePath(name), formatTable(table)); !written) {
            return std::unexpected(written.error());
        }
    }
    return tally;
}

} // namespace

Outcome<TrainingTally> exportTrainingData(const Workspace& workspace, const QString& folder, bool wholePages) {
    if (!isNewOrEmpty(folder)) {
        return fail(Fault::FolderNotEmpty, folder.toStdString());
    }
    return workspace.read(gatherExamples).and_then([&](const std::vector<Example>& examples) -> Outcome<TrainingTally> {
        if (examples.empty()) {
            return fail(Fault::NoBlindReadings);
        }
        return makeExportFolder(folder)
            .and_then([&] { return workspace.log(Deed::Exported, Matter::TrainingData); })
            .and_then([&] { return Pseudonyms::of(workspace); })
            .and_then([&](const Pseudonyms& names) {
                return writeExamples({workspace, QDir(folder), names, wholePages}, examples);
            });
    });
}

} // namespace arcuate
