#pragma once

#include "presenters/GazePresenter.h"
#include "presenters/ReadingPresenter.h"
#include "presenters/WorklistModel.h"

#include <QPagedPaintDevice>

namespace arcuate {

/// A PDF that can be made, fixed at the moment that the user asks for it.
struct ReportSource {
    QString title;
    QString fileName;
    CaseId id = 0;
    /// Whether it shows what a reading must not have seen to count as blind.
    bool tells = false;
    std::function<Outcome<QByteArray>()> make;
};

/// Whatever leaves the archive. Each export is logged.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(Desk& desk, const CasePresenter& current, ReadingPresenter& reading, const GazePresenter& gaze);
    ~Exports() override;

    [[nodiscard]] bool hasReport() const { return current_.isOpen() && !current_.isAnalysing() && !gaze_.isBusy(); }
    /// The first is the usual one: the gaze view while that is open, or else the reader's own as it stands. The other
    /// signed reports follow, unless blind-first hides them.
    [[nodiscard]] std::vector<ReportSource> reports() const;

    void save(const ReportSource& report, const QString& path);
    void print(const ReportSource& report, const std::shared_ptr<QPagedPaintDevice>& printer);
    /// Hands over each page as it is drawn, until the next call or `endPreview`.
    void preview(const ReportSource& report, int width, const std::function<void(const Outcome<QImage>&)>& takePage);
    void endPreview() { previewing_.dropAll(); }

    /// As the plain table, which a manifest can name.
    void saveGaze(const std::vector<Gaze>& recordings, const QString& path);
    void saveWorklist(const WorklistModel& worklist, const QString& path);
    /// The reader's own signed report, with its measurements and annotated images, into a new folder.
    void saveObjects(const QString& folder);
    void saveForResearch(const std::vector<CaseId>& ids, const QString& folder);
    void saveTrainingData(const QString& folder, bool wholePages);
    void backUp(const QString& folder);

private:
    /// The work returns what to say once it is done.
    void start(const std::function<Outcome<QString>(const Workspace&)>& work);
    void noteShown(const ReportSource& report);

    Desk& desk_;
    const CasePresenter& current_;
    ReadingPresenter& reading_;
    const GazePresenter& gaze_;
    JobQueue previewing_;
    /// Never dropped. A backup may take hours, so it is apart from the queue that saves readings.
    JobQueue exporting_{2};
};

} // namespace arcuate
