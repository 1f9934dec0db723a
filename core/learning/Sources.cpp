#include "learning/Sources.h"

#include "learning/Evidence.h"
#include "wording/Wording.h"

#include <QJsonArray>

#include <ranges>

namespace arcuate {
namespace {

struct Remarks {
    Q_DECLARE_TR_FUNCTIONS(Remarks)
};

/// Says which rows are left out and why, and which look like the other eye.
void remarkOn(std::span<const LabelledCase> cases, TrainingObserver& observer) {
    std::map<QString, std::set<int>> rows;
    for (const LabelledCase& labelled : cases) {
        for (const auto& [row, prepared] : std::views::zip(labelled.rows, labelled.prepared)) {
            if (prepared.withheld) {
                rows[Remarks::tr("Left out: %1").arg(Wording::describe(*prepared.withheld))].insert(row.number);
            } else if (Result{.apparentEye = prepared.apparentEye}.contradicts(row.eye)) {
                rows[Remarks::tr("Check the side: the image looks like the other eye.")].insert(row.number);
            }
        }
    }
    for (const auto& [remark, numbers] : rows) {
        observer.noting(Remarks::tr("%1 Rows: %2, from row %3.").arg(remark).arg(numbers.size()).arg(*numbers.begin()));
    }
}

} // namespace

Outcome<Sources> Sources::load(std::span<const Manifest> manifests, const Preparer& prepare,
                               TrainingObserver& observer) {
    Sources sources;
    sources.manifests_ = manifests;
    for (const Manifest& manifest : manifests) {
        observer.preparing(manifest);
        std::vector<LabelledCase>& cases = sources.cases_.emplace_back();
        const auto loaded = forEachCase(manifest, prepare, [&](LabelledCase labelled) {
            cases.push_back(std::move(labelled));
            return Outcome<>();
        });
        if (!loaded) {
            return std::unexpected(loaded.error());
        }
        remarkOn(cases, observer);
    }
    return sources;
}

std::vector<std::size_t> Sources::measured() const {
    return std::views::iota(0UZ, manifests_.size()) |
           std::views::filter([&](std::size_t source) { return !manifests_[source].trainOnly; }) |
           std::ranges::to<std::vector>();
}

std::set<int> Sources::folds() const {
    return manifests_ | std::views::filter(std::not_fn(&Manifest::trainOnly)) | std::views::transform(&Manifest::rows) |
           std::views::join | std::views::transform(&ManifestRow::fold) | std::ranges::to<std::set>();
}

Split Sources::usualSplit(const TrainingOptions& options) const {
    return {.holdout = options.holdout.value_or(*folds().begin())};
}

bool Sources::trainsOn(const Split& split, std::size_t source, int fold) const {
    return manifests_[source].trainOnly ||
           (source != split.unseenSource && fold != split.holdout && fold != split.unseenFold);
}

bool Sources::calibratesOn(const Split& split, std::size_t source) const {
    return !manifests_[source].trainOnly && source != split.unseenSource;
}

std::vector<Sources::Member> Sources::select(const std::function<bool(std::size_t, int)>& wanted) const {
    std::vector<Member> members;
    for (const auto& [source, cases] : std::views::enumerate(cases_)) {
        for (const LabelledCase& labelled : cases) {
            if (wanted(source, labelled.fold())) {
                members.push_back({.source = static_cast<int>(source), .labelled = &labelled});
            }
        }
    }
    return members;
}

std::vector<Sources::Member> Sources::all() const {
    return select([](std::size_t, int) { return true; });
}

std::vector<Sources::Member> Sources::trained(const Split& split) const {
    return select([&](std::size_t source, int fold) { return trainsOn(split, source, fold); });
}

std::vector<Sources::Member> Sources::calibrating(const Split& split) const {
    return select([&](std::size_t source, int fold) { return calibratesOn(split, source) && fold == split.holdout; });
}

bool Sources::canCalibrate(const Split& split) const {
    std::map<int, std::array<int, 2>> classSizes;
    for (const auto& [source, labelled] : calibrating(split)) {
        for (const auto& [row, prepared] : std::views::zip(labelled->rows, labelled->prepared)) {
            if (!prepared.withheld && !row.isSuspect()) {
                ++classSizes[source].at(Prediction{.label = row.label}.isGlaucoma() ? 1 : 0);
            }
        }
    }
    return std::ranges::any_of(classSizes | std::views::values,
                               [](const auto& sizes) { return std::ranges::min(sizes) >= fewestToCalibrate; });
}

QJsonObject Sources::describe(const Split& split, double prevalence, const std::string& digest) const {
    QJsonArray sources;
    for (const auto& [source, manifest] : std::views::enumerate(manifests_)) {
        if (std::cmp_not_equal(source, split.unseenSource.value_or(manifests_.size()))) {
            sources << describeSource(manifest, [&](int fold) { return trainsOn(split, source, fold); });
        }
    }
    return {{"sources", sources},
            {"holdout", split.holdout},
            {"prevalence", prevalence},
            {"data_sha256", QString::fromStdString(digest)}};
}

Outcome<Evaluation> Sources::evaluate(const Judge& judge, std::size_t source, std::optional<int> fold) const {
    Evaluation evaluation;
    for (const LabelledCase& labelled : cases_[source]) {
        if (labelled.fold() != fold.value_or(labelled.fold())) {
            continue;
        }
        const auto added = judge(labelled).and_then(
            [&](const std::vector<Result>& results) { return evaluation.add(labelled, results); });
        if (!added) {
            return std::unexpected(added.error());
        }
    }
    return evaluation;
}

Outcome<ModelFile> Sources::calibrate(const ModelFile& model, const Judge& judge, const Split& split,
                                      const QJsonObject& settings) const {
    std::vector<Evaluation> evaluations;
    QStringList names;
    for (const auto& [source, manifest] : std::views::enumerate(manifests_)) {
        if (calibratesOn(split, source)) {
            const auto evaluation = evaluate(judge, source, split.holdout);
            if (!evaluation) {
                return std::unexpected(evaluation.error());
            }
            evaluations.push_back(*evaluation);
            names << manifest.name();
        }
    }
    return soundCalibration(evaluations, settings["prevalence"].toDouble())
        .transform([&](const Calibration& calibration) {
            return ModelFile::make(model.network, calibration,
                                   {{"training", settings}, {"results", resultsOf(names, evaluations, calibration)}},
                                   model.report);
        });
}

QJsonObject describeSource(const Manifest& manifest, const std::function<bool(int)>& trained) {
    const auto folds = manifest.rows | std::views::transform(&ManifestRow::fold) | std::views::filter(trained) |
                       std::ranges::to<std::set>();
    return {{"manifest", manifest.name()}, {"folds", QJsonArray::fromVariantList({folds.begin(), folds.end()})}};
}

} // namespace arcuate
