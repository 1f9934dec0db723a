#pragma once

#include <QAbstractItemView>
#include <QComboBox>
#include <QWheelEvent>

namespace arcuate {

/// Scrolling past it must never change an eye or a finding.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox() { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace arcuate
