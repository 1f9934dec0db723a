#pragma once

#include "workflow/Workspace.h"

#include <QElapsedTimer>
#include <QHash>

namespace arcuate {

/// Imports what a camera drops into a folder. The files stay where they are, and each is taken once.
class FolderWatch {
public:
    /// A file counts as complete once its size and time have stood still this long.
    static constexpr std::chrono::milliseconds usualQuiet{3000};

    explicit FolderWatch(QString folder, std::chrono::milliseconds quiet = usualQuiet);

    /// Whether the archive could be kept apart from what it imports.
    static Outcome<> check(const QString& folder, const QString& archiveFolder);

    struct Harvest {
        QStringList files;
        ImportTally tally;
    };

    /// Looks once, since network shares send no notice of changes. A file that did not open is tried again when it
    /// changes, or at every look if the archive was at fault.
    Outcome<Harvest> look(const Workspace& workspace, const ImportProgress& progress = {});

private:
    struct Sighting {
        std::string digest;
        QElapsedTimer still;
        bool settled = false;
    };

    /// Those that are complete, and not known to have been dealt with.
    QStringList ripeFiles();

    QString folder_;
    std::chrono::milliseconds quiet_;
    QHash<QString, Sighting> seen_;
};

} // namespace arcuate
