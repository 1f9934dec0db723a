#include "review/GazeReview.h"

#include "gaze/Heat.h"
#include "wording/GazeWording.h"
#include "wording/ScoreWording.h"

#include <QLocale>

#include <ranges>

namespace arcuate {

Plate GazeReview::gazePlate() const {
    return {.style = Plate::Style::Heat,
            .legend = tr("%1. Brighter where it dwelt longer. It is not a lesion map.").arg(shown.legend()),
            .heat = heatOf(pooled(shown.recordings), aspect)};
}

Plate GazeReview::attentionPlate(const Result& scored) const {
    return {.style = Plate::Style::Heat,
            .legend = ScoreWording::attentionLegend(scored),
            .heat = scored.attention,
            .colours = HeatColours::Attention};
}

std::vector<Plate> GazeReview::plates(GazeView view) const {
    const bool hasGaze = !shown.recordings.empty();
    if (view == GazeView::Heatmap && hasGaze) {
        return {gazePlate()};
    }
    if (view == GazeView::Path && hasGaze) {
        const GazeGroup first{.recordings = {shown.recordings.front()}, .borrowed = shown.borrowed};
        return {{.style = Plate::Style::Path,
                 .legend = tr("%1, numbered in order. Larger circles lasted longer.").arg(first.legend()),
                 .scanpath = first.recordings.front().scanpath}};
    }
    if (view == GazeView::Attention && result) {
        return {attentionPlate(*result)};
    }
    if (view == GazeView::SideBySide && hasGaze && result) {
        return {gazePlate(), attentionPlate(*result)};
    }
    if (view == GazeView::Difference && hasGaze && result) {
        return {{.style = Plate::Style::Heat,
                 .legend = tr("Blue: more attention than gaze. Magenta: more gaze than attention. %1. %2")
                               .arg(shown.legend(), ScoreWording::attentionLegend(*result)),
                 .heat = difference(gazePlate().heat, onHeatGrid(result->attention, aspect)),
                 .colours = HeatColours::Difference}};
    }
    if (view == GazeView::FoiInput && !fixatedPatches.empty()) {
        return {{.style = Plate::Style::PatchesInPlace,
                 .legend = tr("All that the FOI ViT sees: the patches along %1, which it carries from its training and "
                              "lays on every report.")
                               .arg(foiIsStarter ? tr("one simulated scanpath") : tr("one reader's scanpath")),
                 .patches = fixatedPatches},
                {.style = Plate::Style::PatchesStacked,
                 .legend = tr("Its input: the same %1 patches in the order of fixation, repeats included.")
                               .arg(fixatedPatches.size()),
                 .patches = fixatedPatches}};
    }
    if (view == GazeView::ImageAlone) {
        return {{.legend = tr("No overlay.")}};
    }
    return {};
}

TextTable GazeReview::agreements() const {
    TextTable table{.header = {tr("Agreement"), tr("CC"), tr("NSS"), tr("SIM"), tr("KL")},
                    .note = tr("Higher CC, NSS and SIM, and lower KL, mean closer agreement.")};
    const auto add = [&](const QString& name, const HeatMap& map, const GazeGroup& truth) {
        if (const auto found = agreement(map, pooled(truth.recordings), aspect)) {
            QStringList& row = table.rows.emplace_back(
                QStringList{tr("%1 vs %2").arg(name, truth.recordings.size() > 1 ? tr("experts") : truth.name())});
            for (const double value : {found->cc, found->nss, found->sim, found->kl}) {
                row << QLocale().toString(value, 'f', 2);
            }
        }
    };
    if (shown.borrowed) {
        table.note = tr("%1. %2").arg(shown.legend(), table.note);
    }
    if (result) {
        add(tr("Attention"), result->attention, shown);
    }
    const GazeGroup experts = shown.isExpert() ? shown : expertsOf(own);
    for (const Gaze& gaze : own) {
        if (gaze.expertise == Expertise::Trainee) {
            add(QString::fromStdString(gaze.reader), heatOf(gaze.scanpath, aspect), experts);
        }
    }
    return table;
}

TextTable GazeReview::panels() const {
    const bool hasGaze = !shown.recordings.empty();
    if (!sheet || sheet->layout != widefield::layoutName || (!hasGaze && !result)) {
        return {};
    }
    TextTable table{.header = {tr("Panel")}};
    std::vector<PanelShares> columns;
    if (hasGaze) {
        table.header << tr("Dwell");
        columns.push_back(sharesOf(pooled(shown.recordings), sheet->region));
    }
    if (result) {
        table.header << tr("Attention");
        columns.push_back(sharesOf(result->attention, sheet->region, aspect));
    }
    QStringList skipped;
    for (const auto [index, panel] : std::views::enumerate(widefield::allPanels)) {
        QStringList& row = table.rows.emplace_back(GazeWording::describe(panel));
        for (const PanelShares& shares : columns) {
            const double share = shares.at(index);
            row << (share > 0 && share < 0.005 ? tr("<1%") : tr("%1%").arg(qRound(100 * share)));
        }
        if (columns.front().at(index) == 0) {
            skipped << row.first();
        }
    }
    if (hasGaze) {
        table.note = skipped.isEmpty() ? tr("No panel was skipped.") : tr("Skipped: %1.").arg(skipped.join(tr(", ")));
        table.note += shown.borrowed ? u' ' + tr("The dwell is from another report.") : QString();
    }
    return table;
}

} // namespace arcuate
