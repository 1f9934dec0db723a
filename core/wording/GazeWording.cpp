#include "wording/GazeWording.h"

#include <QLocale>

#include <map>

namespace arcuate {
namespace {

constexpr qsizetype mostNames = 4;

} // namespace

QString GazeWording::describe(Expertise expertise) {
    return expertise == Expertise::Expert ? tr("Expert") : tr("Trainee");
}

QString GazeWording::describe(widefield::Panel panel) {
    using enum widefield::Panel;
    switch (panel) {
    case CircleScan: return tr("Circle scan");
    case Profile: return tr("RNFL profile");
    case EnFace: return tr("En-face slab");
    case FibreThickness: return tr("RNFL thickness");
    case Sectors: return tr("RNFL sectors");
    case CellThickness: return tr("GCL+ thickness");
    case FibreProbability: return tr("RNFL probability");
    case CellProbability: return tr("GCL+ probability");
    }
    return {};
}

QString GazeWording::whose(const std::vector<Gaze>& recordings) {
    std::map<GazeSource, QStringList> readers;
    for (const Gaze& gaze : recordings) {
        readers[gaze.source] << QString::fromStdString(gaze.reader);
    }
    const std::array patterns{tr("Recorded gaze of %1"), tr("Pointer trace of %1"), tr("Simulated gaze of %1")};
    QStringList parts;
    for (auto& [source, names] : readers) {
        names.removeDuplicates();
        parts << patterns.at(std::to_underlying(source))
                     .arg(names.size() > mostNames ? tr("%1 readers").arg(names.size()) : names.join(tr(", ")));
    }
    return parts.join(tr(". "));
}

QString GazeWording::extent(const Scanpath& scanpath) {
    const QString dwell = seconds(dwellMs(scanpath));
    return scanpath.size() == 1 ? tr("1 fixation, %1 of dwell").arg(dwell)
                                : tr("%1 fixations, %2 of dwell").arg(scanpath.size()).arg(dwell);
}

QString GazeWording::seconds(double milliseconds) {
    return tr("%1 s").arg(QLocale().toString(milliseconds / 1000, 'f', 1));
}

} // namespace arcuate
