#pragma once

#include "presenters/CasePresenter.h"

#include <QGridLayout>
#include <QLabel>

namespace arcuate {

/// What moved each score, and each disc's measurements: a column for each place, with the asymmetry of a pair.
class FactsTable : public QWidget {
    Q_OBJECT

public:
    FactsTable(const CasePresenter& presenter, std::vector<Place> places);

private:
    void refresh();
    [[nodiscard]] QLabel* cell(int row, int column) const;

    const CasePresenter& presenter_;
    std::vector<Place> places_;
    QGridLayout* grid_ = new QGridLayout;
    QLabel* asymmetry_;
    QLabel* notableAsymmetry_;
};

} // namespace arcuate
