#pragma once

#include "clinical/Gaze.h"

#include <QCoreApplication>

namespace arcuate {

/// Recordings that are shown as one.
struct GazeGroup {
    Q_DECLARE_TR_FUNCTIONS(GazeGroup)

public:
    std::vector<Gaze> recordings;
    /// They were made on other reports of the same layout and eye, and carried over.
    bool borrowed = false;

    bool operator==(const GazeGroup&) const = default;

    /// Its readers' names.
    [[nodiscard]] QString name() const;
    /// What it is, whose, and where it was recorded if not here.
    [[nodiscard]] QString legend() const;
    [[nodiscard]] bool isExpert() const;
};

/// Of those recordings, the ones on this frame of the image.
std::vector<Gaze> gazeOn(const std::vector<Gaze>& recordings, const Image& image, int frame = 0);

/// The experts among them; it may be empty.
GazeGroup expertsOf(const std::vector<Gaze>& recordings, bool borrowed = false);

/// The experts pooled, if there are several, and then each recording alone.
std::vector<GazeGroup> groupsOf(const std::vector<Gaze>& recordings, bool borrowed = false);

} // namespace arcuate
