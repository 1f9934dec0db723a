#pragma once

#include "presenters/Session.h"
#include "wording/ScoreWording.h"

#include <QGridLayout>
#include <QLabel>

namespace arcuate {

/// What moved each score, and each disc's measurements: a column for each place, with the asymmetry of a pair.
class FactsTable : public QWidget {
    Q_OBJECT

public:
    FactsTable(Session& session, std::vector<Place> places);

private:
    void refresh();
    [[nodiscard]] QList<ScoreWording::Fact> factsAt(Place place) const;
    [[nodiscard]] QLabel* cell(int row, int column) const;

    Session& session_;
    std::vector<Place> places_;
    QGridLayout* grid_ = new QGridLayout;
    QLabel* asymmetry_;
    QLabel* notableAsymmetry_;
};

} // namespace arcuate
