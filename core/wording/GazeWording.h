#pragma once

#include "clinical/Gaze.h"
#include "clinical/WideField.h"

#include <QCoreApplication>
#include <QStringList>

namespace arcuate {

/// The words for gaze, shared by the window, the report and the command line. All of it is plain text.
class GazeWording {
    Q_DECLARE_TR_FUNCTIONS(GazeWording)

public:
    static QString describe(Expertise expertise);
    static QString describe(widefield::Panel panel);

    /// What the recordings are, and whose.
    static QString whose(const std::vector<Gaze>& recordings);
    /// How many fixations, and how long.
    static QString extent(const Scanpath& scanpath);
    static QString seconds(double milliseconds);
};

} // namespace arcuate
