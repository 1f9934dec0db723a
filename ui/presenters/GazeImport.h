#pragma once

#include "gaze/Staging.h"
#include "workflow/JobQueue.h"

namespace arcuate {

/// An eye tracker's export on its way to one image: which recording, and where the image lay.
class GazeImport : public QObject {
    Q_OBJECT

public:
    /// `aspect` is the image's width over its height.
    GazeImport(const QString& path, double aspect);
    ~GazeImport() override;

    /// Empty until the file has been read.
    [[nodiscard]] QStringList recordingNames() const;
    [[nodiscard]] int chosen() const { return chosen_; }
    /// The image stays where it was placed, as it does through one sitting.
    void choose(int index);

    /// Whether the positions are on a screen, and not on a surface or a stimulus.
    [[nodiscard]] bool isOnScreen() const;
    /// What the user gave, or else what the file states.
    [[nodiscard]] std::optional<QSize> screen() const;
    void setScreen(std::optional<QSize> pixels);

    /// Absent while it is worked out, or if that failed.
    [[nodiscard]] const std::optional<Staged>& staged() const { return staged_; }
    /// In fractions of the stage. Without one, the image is fitted and centred.
    void place(std::optional<Region> image);

    [[nodiscard]] Scanpath scanpath() const { return staged_.transform(&Staged::onImage).value_or(Scanpath()); }
    /// With its scanpath, source and origin.
    [[nodiscard]] Gaze filledIn(Gaze gaze) const;
    /// How many fixations lie on the image, or what is going on or has gone wrong.
    [[nodiscard]] QString status() const;
    [[nodiscard]] bool hasProblem() const { return error_ || (staged_ && scanpath().empty()); }

Q_SIGNALS:
    void changed();

private:
    void restage();

    std::shared_ptr<const std::vector<Recording>> recordings_ = std::make_shared<std::vector<Recording>>();
    QString fileName_;
    int chosen_ = 0;
    std::string digest_;
    Staging staging_;
    std::optional<Staged> staged_;
    Region fitted_;
    std::optional<Region> placed_;
    std::optional<Error> error_;
    JobQueue reading_;
};

} // namespace arcuate
