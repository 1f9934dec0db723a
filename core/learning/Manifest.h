#pragma once

#include "clinical/Error.h"
#include "clinical/Image.h"

#include <QStringList>

#include <set>

namespace arcuate {

struct ManifestRow {
    int number = 0;
    /// As the manifest spells it.
    QString image;
    QString path;
    QString patient;
    Eye eye = Eye::Unknown;
    std::optional<int> age;
    Sex sex = Sex::Unknown;
    /// The share of graders who said glaucoma.
    double label = 0;
    int graders = 1;
    std::optional<double> variance;
    int fold = 0;
    /// The graders' vertical cup-to-disc ratio.
    std::optional<double> ratio;
    /// Paths; both empty or both set.
    QString discMask;
    QString cupMask;
    /// Recordings of gaze on the image, each as `readScanpaths` takes it.
    QStringList gaze;
    /// Whether the note speaks of myopia; absent if there is no note.
    std::optional<bool> myopic;

    /// One grader's "suspect": good for training, but neither right nor wrong in a metric.
    [[nodiscard]] bool isSuspect() const { return graders == 1 && label > 0 && label < 1; }
};

struct Manifest {
    QString path;
    std::vector<ManifestRow> rows;
    /// Every row is trained on, and none is measured or calibrates.
    bool trainOnly = false;

    /// Checks every row, then keeps those in `folds`, or all if it is empty.
    static Outcome<Manifest> read(const QString& path, const std::set<int>& folds);

    /// Folder and file, since a whole path would put the user's directories into a model that may be shared.
    [[nodiscard]] QString name() const;

    /// The row indices of each visit: one patient at one age.
    [[nodiscard]] std::vector<std::vector<std::size_t>> visits() const;
};

} // namespace arcuate
