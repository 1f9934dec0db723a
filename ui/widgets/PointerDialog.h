#pragma once

#include "widgets/RecordingDialog.h"

namespace arcuate {

class TraceCanvas;

/// Records where a reader looks without an eye tracker: the image is sharp only around the pointer.
class PointerDialog : public RecordingDialog {
    Q_OBJECT

public:
    PointerDialog(const Subject& subject, QWidget* parent);

    /// It asks before a trace is thrown away.
    void reject() override;

private:
    void follow();

    TraceCanvas* canvas_;
};

} // namespace arcuate
