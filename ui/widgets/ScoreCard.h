#pragma once

#include "presenters/GazePresenter.h"
#include "presenters/Sketcher.h"

#include <QLabel>

namespace arcuate {

/// What the model made of the image at one place: the probability and votes, or why there are none.
class ScoreCard : public QWidget {
    Q_OBJECT

public:
    ScoreCard(const CasePresenter& presenter, const Sketcher& sketcher, Place place);
    /// For the image and the model of the gaze view.
    explicit ScoreCard(const GazePresenter& gaze);

private:
    ScoreCard(const CasePresenter& presenter, std::function<Place()> place, std::function<const Result*()> resultOf);

    void refresh();
    /// In place of a probability.
    [[nodiscard]] QString standIn() const;

    const CasePresenter& presenter_;
    std::function<Place()> place_;
    std::function<const Result*()> result_;
    /// Null in the gaze view, which shows the model's outlines.
    const Sketcher* sketcher_ = nullptr;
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
