#pragma once

#include "presenters/CasePresenter.h"

#include <QLabel>

namespace arcuate {

/// What the model made of the photograph at one place: the probability and votes, or why there are none.
class ScoreCard : public QWidget {
    Q_OBJECT

public:
    ScoreCard(const CasePresenter& presenter, Place place);

private:
    void refresh();
    /// In place of a probability.
    [[nodiscard]] QString standIn() const;

    const CasePresenter& presenter_;
    Place place_;
    QLabel* eye_;
    QLabel* probability_;
    QLabel* standIn_;
    QWidget* votes_;
    QWidget* disc_;
    QLabel* standing_;
    QLabel* warning_;
    QLabel* note_;
};

} // namespace arcuate
