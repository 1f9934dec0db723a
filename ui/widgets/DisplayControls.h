#pragma once

#include "presenters/CasePresenter.h"
#include "widgets/Actions.h"

#include <QWidget>

namespace arcuate {

/// The overlays, red-free, brightness and contrast, with the actions that do the same by key.
class DisplayControls : public QWidget {
    Q_OBJECT

public:
    DisplayControls(CasePresenter& presenter, const Actions& actions);

private:
    template <typename Value>
    using Field = std::function<Value&(Display&)>;

    template <typename Value>
    void set(const Field<Value>& field, Value value);
    void bindSwitch(QAction* action, const Field<bool>& field);
    /// The slider runs in hundredths.
    QWidget* makeSlider(const QString& name, int least, const Actions::Steps& steps, const Field<double>& field);

    CasePresenter& presenter_;
};

} // namespace arcuate
