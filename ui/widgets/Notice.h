#pragma once

#include <QLabel>

namespace arcuate {

/// A message that stays above the case until it is dismissed.
class Notice : public QFrame {
    Q_OBJECT

public:
    /// With a button for `action`, if one is given.
    explicit Notice(QAction* action = nullptr, const QString& actionText = {});

    /// Empty text hides it.
    void setText(const QString& text);

Q_SIGNALS:
    void dismissed();

private:
    QLabel* label_;
};

} // namespace arcuate
