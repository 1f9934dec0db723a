#pragma once

#include "presenters/Desk.h"
#include "workflow/FolderWatch.h"

#include <QTimer>

namespace arcuate {

/// Files on their way into the archive: those that the user opens or retrieves, the demo's, and a watched folder's.
class Intake : public QObject {
    Q_OBJECT

public:
    explicit Intake(Desk& desk);
    ~Intake() override;

    /// Always into the user's own archive, so it ends the demo.
    void open(const QStringList& paths);
    void openDemo();
    /// With `shows`, the first case that arrives opens.
    void retrieve(const Node& node, const std::vector<RemoteStudy>& studies, bool shows);
    void stop();
    /// What the user asked for; a watched folder does not count.
    [[nodiscard]] bool isBusy() const { return imports_ > 0; }

    /// An empty folder ends it.
    void watch(const QString& folder);

    /// Files that did not open, since they were last dismissed.
    [[nodiscard]] const std::vector<ImportTally::Problem>& problems() const { return problems_; }
    void dismissProblems();

Q_SIGNALS:
    void changed();
    void imported();
    /// The first case of what the user opened. A watched folder never asks for one.
    void wants(CaseId id);

private:
    using Import = std::function<ImportTally(const Workspace&, const ImportProgress&)>;

    void start(Import import);
    void takeProgress(const ImportTally& tally);
    void finish(const ImportTally& tally);
    void abandon();
    void followProfile();
    void look();
    void takeHarvest(const Outcome<FolderWatch::Harvest>& harvest);

    Desk& desk_;
    std::vector<ImportTally::Problem> problems_;
    int imports_ = 0;
    bool hasShownCase_ = false;
    std::stop_source stop_;
    QString watchedFolder_;
    std::shared_ptr<FolderWatch> watch_;
    std::optional<Fault> watchFault_;
    QTimer nextLook_;
    JobQueue importing_;
    JobQueue watching_;
};

} // namespace arcuate
