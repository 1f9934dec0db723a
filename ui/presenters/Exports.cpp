#include "presenters/Exports.h"

#include "archive/Upkeep.h"
#include "drawing/Viewport.h"
#include "files/Files.h"
#include "gaze/Exports.h"
#include "wording/ReadingWording.h"
#include "wording/Wording.h"
#include "workflow/Reports.h"
#include "workflow/TrainingExport.h"
#include "workflow/WorklistExport.h"

#include "workflow/ResearchExport.h"
#include "workflow/Sending.h"
#include <QRegularExpression>

namespace arcuate {
namespace {

QString fileNameFor(const std::string& kind, const Case& study) {
    static const QRegularExpression unsafe(QStringLiteral("[^A-Za-z0-9]+"));
    const Visit visit = study.visit();
    const QString stem =
        QString::fromStdString(kind + " " + visit.patient.id.substr(0, 40) + " " + isoDate(visit.date));
    return stem.split(unsafe, Qt::SkipEmptyParts).join(u'-') + QStringLiteral(".pdf");
}

ReportSource signedReport(const Workspace& workspace, const CaseFile& file, const Signature& signature) {
    const int number = signature.addendumNumber;
    return {.title = ReadingWording::signing(signature),
            .fileName = fileNameFor(number == 0 ? "report" : "addendum " + std::to_string(number), signature.study),
            .id = file.id,
            .tells = signature.modelIncluded || signature.reader != file.reader,
            .make = [folder = workspace.folder(), hash = signature.report] { return Originals(folder).read(hash); }};
}

/// `visit` returns false to stop.
Outcome<> forEachPage(const ReportSource& report, int width, const std::function<bool(int, const QImage&)>& visit) {
    return report.make()
        .and_then([](const QByteArray& pdf) { return Document::fromBytes(pdf, {}); })
        .and_then([&](const Document& document) -> Outcome<> {
            for (int page = 0; page < document.header().frames; ++page) {
                const auto rgb = document.decode(page, width);
                if (!rgb || !visit(page, toQImage(*rgb))) {
                    return rgb ? fail(Fault::PrintFailed) : std::unexpected(rgb.error());
                }
            }
            return {};
        });
}

QString exportedTo(const QString& path) {
    return Exports::tr("Exported to %1").arg(path);
}

} // namespace

Exports::Exports(Desk& desk, const CasePresenter& current, ReadingPresenter& reading, const GazePresenter& gaze)
    : desk_(desk), current_(current), reading_(reading), gaze_(gaze) {}

Exports::~Exports() {
    endPreview();
}

std::vector<ReportSource> Exports::reports() const {
    const Workspace& workspace = desk_.workspace();
    const CaseFile& file = reading_.file();
    if (gaze_.isOpen()) {
        return {{.title = tr("Gaze and attention"),
                 .fileName = fileNameFor("gaze " + code(gaze_.image().eye), file.study),
                 .id = file.id,
                 .make = [workspace, study = file.study, exhibit = gaze_.exhibit()] {
                     return makeGazeReport(workspace, study, exhibit);
                 }}};
    }
    const Signature* own = reading_.signature();
    std::vector sources{own != nullptr ? signedReport(workspace, file, *own)
                                       : ReportSource{.title = tr("Draft, as it stands"),
                                                      .fileName = fileNameFor("draft", file.study),
                                                      .id = file.id,
                                                      .make = [workspace, content = reading_.reportContent()] {
                                                          return makeReport(workspace, content);
                                                      }}};
    for (const Signature& signature : file.signatures | std::views::reverse) {
        if (&signature != own && !current_.isVeiled()) {
            sources.push_back(signedReport(workspace, file, signature));
        }
    }
    return sources;
}

void Exports::noteShown(const ReportSource& report) {
    if (report.tells && report.id == reading_.file().id) {
        reading_.noteSighting();
    }
}

void Exports::start(const std::function<Outcome<QString>(const Workspace&)>& work) {
    Q_EMIT desk_.status(tr("Exporting…"));
    exporting_.start([work, workspace = desk_.workspace()] { return work(workspace); },
                     [this](const Outcome<QString>& words) {
                         Q_EMIT desk_.status(words.value_or(QString()));
                         if (!words) {
                             Q_EMIT desk_.failed(tr("It was not exported. %1").arg(Wording::describe(words.error())));
                         }
                     });
}

void Exports::save(const ReportSource& report, const QString& path) {
    noteShown(report);
    start([report, path](const Workspace& workspace) {
        return report.make()
            .and_then([&](const QByteArray& pdf) { return writeFile(path, pdf); })
            .and_then([&] { return workspace.log(Deed::Exported, Matter::Report, report.id); })
            .transform([&] { return exportedTo(path); });
    });
}

void Exports::print(const ReportSource& report, const std::shared_ptr<QPagedPaintDevice>& printer) {
    noteShown(report);
    start([report, printer](const Workspace& workspace) {
        QPainter painter;
        const auto printPage = [&](int page, const QImage& image) {
            const bool ready = page == 0 ? painter.begin(printer.get()) : printer->newPage();
            if (ready) {
                painter.setRenderHint(QPainter::LosslessImageRendering);
                painter.drawImage(fitIn(painter.viewport(), 1.0 * image.width() / image.height()), image);
            }
            return ready;
        };
        return forEachPage(report, fullSize, printPage)
            .and_then([&] {
                return painter.end() ? workspace.log(Deed::Exported, Matter::Printout, report.id)
                                     : fail(Fault::PrintFailed);
            })
            .transform([] { return tr("Sent to the printer."); });
    });
}

void Exports::preview(const ReportSource& report, int width,
                      const std::function<void(const Outcome<QImage>&)>& takePage) {
    endPreview();
    noteShown(report);
    previewing_.start([report, width, takePage](const JobQueue::Job& job) {
        const Outcome<> drawn = forEachPage(report, width, [&](int, const QImage& image) {
            job.post([takePage, image] { takePage(image); });
            return !job.isDropped();
        });
        if (!drawn) {
            job.post([takePage, error = drawn.error()] { takePage(std::unexpected(error)); });
        }
    });
}

void Exports::saveGaze(const std::vector<Gaze>& recordings, const QString& path) {
    start([recordings, path, id = current_.id()](const Workspace& workspace) {
        return writeFile(path, formatRecordings(recordings))
            .and_then([&] { return workspace.log(Deed::Exported, Matter::Recording, id); })
            .transform([&] { return exportedTo(path); });
    });
}

void Exports::saveWorklist(const WorklistModel& worklist, const QString& path) {
    start([ids = worklist.shownIds(), path, withModel = current_.display().modelOutput,
           prevalence = current_.chosenPrevalence()](const Workspace& workspace) {
        return exportWorklist(workspace, ids, withModel, prevalence, path).transform([&] { return exportedTo(path); });
    });
}

void Exports::saveObjects(const QString& folder) {
    if (reading_.signature() == nullptr) {
        desk_.report(fail(Fault::NotSigned));
        return;
    }
    start([folder, file = reading_.file(), signature = *reading_.signature()](const Workspace& workspace) {
        return packSigned(workspace, file, signature, {})
            .and_then([&](const std::vector<DicomObject>& objects) {
                Outcome<> done = makePrivateFolder(folder);
                for (const auto& [uid, bytes] : objects) {
                    done = done.and_then(
                        [&] { return writeFile(folder + QString::fromStdString('/' + uid + ".dcm"), bytes); });
                }
                return done;
            })
            .and_then([&] { return workspace.log(Deed::Exported, Matter::Report, file.id); })
            .transform([&] { return exportedTo(folder); });
    });
}

void Exports::saveForResearch(const std::vector<CaseId>& ids, const QString& folder) {
    start([ids, folder](const Workspace& workspace) {
        return exportForResearch(workspace, ids, folder).transform([&](const ResearchTally& tally) {
            return Wording::line({tr("Images: %1").arg(tally.images), tr("Recordings: %1").arg(tally.recordings),
                                  tr("Left out: %1").arg(tally.leftOut.size()), exportedTo(folder)});
        });
    });
}

void Exports::saveTrainingData(const QString& folder, bool wholePages) {
    start([folder, wholePages](const Workspace& workspace) {
        return exportTrainingData(workspace, folder, wholePages).transform([&](const TrainingTally& tally) {
            return Wording::line({exportedTo(folder), tr("Photographs: %1").arg(tally.photographs),
                                  tr("Reports: %1").arg(tally.reports), tr("Recordings: %1").arg(tally.recordings),
                                  tr("Left out: %1").arg(tally.leftOut)});
        });
    });
}

void Exports::backUp(const QString& folder) {
    start([folder](const Workspace& workspace) {
        return backUpArchive(workspace.folder(), folder, workspace.reader())
            .and_then([&](const Audit& audit) -> Outcome<QString> {
                if (!audit.problems.empty()) {
                    return std::unexpected(audit.problems.front());
                }
                return tr("Backed up to %1").arg(folder);
            });
    });
}

} // namespace arcuate
