#pragma once

#include "clinical/Error.h"
#include "clinical/Image.h"

#include <QString>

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

    /// One grader's "suspect": good for training, but neither right nor wrong in a metric.
    [[nodiscard]] bool isSuspect() const { return graders == 1 && label > 0 && label < 1; }
};

struct Manifest {
    QString path;
    std::vector<ManifestRow> rows;

    /// Checks every row, then keeps those in `folds`, or all if it is empty.
    static Outcome<Manifest> read(const QString& path, const std::set<int>& folds);

    /// The row indices of each visit: one patient at one age.
    [[nodiscard]] std::vector<std::vector<std::size_t>> visits() const;
};

} // namespace arcuate
