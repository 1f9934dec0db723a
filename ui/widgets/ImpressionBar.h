#pragma once

#include "presenters/ReadingPresenter.h"
#include "widgets/Actions.h"

#include <QFrame>

namespace arcuate {

/// Each eye's impression, where the reading stands, and the way to sign it or add to it.
class ImpressionBar : public QFrame {
    Q_OBJECT

public:
    ImpressionBar(ReadingPresenter& reading, const Actions& actions);

private:
    QWidget* makeChooser(Eye eye, const Actions& actions);
    [[nodiscard]] QString standing() const;

    ReadingPresenter& reading_;
};

} // namespace arcuate
