#pragma once

#include "presenters/Session.h"
#include "widgets/Actions.h"

namespace arcuate {

class RecordingDialog;

/// Connects the Gaze menu to the session, and opens its dialogs.
class GazeCommands : public QObject {
    Q_OBJECT

public:
    /// `activePlace` is that of the image that the reader last pointed at.
    GazeCommands(Session& session, const Actions& actions, std::function<Place()> activePlace, QWidget* window);

private:
    void refresh();
    /// A recording is only ever attached to the image that is in view.
    void ensureOpen();
    void chooseAndImport();
    void offer(RecordingDialog* dialog);
    void confirmRemoval();

    Session& session_;
    GazePresenter& gaze_;
    const Actions& actions_;
    std::function<Place()> activePlace_;
    QWidget* window_;
};

} // namespace arcuate
