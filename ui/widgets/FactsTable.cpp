#include "widgets/FactsTable.h"

#include "widgets/Theme.h"
#include "wording/ScoreWording.h"

#include <ranges>

namespace arcuate {
namespace {

constexpr int valueWidth = 44;

QLabel* makeCell(Text style, const QString& text, Qt::Alignment alignment) {
    QLabel* label = makeLabel(style, text);
    label->setWordWrap(false);
    label->setAlignment(alignment | Qt::AlignVCenter);
    return label;
}

} // namespace

FactsTable::FactsTable(const CasePresenter& presenter, std::vector<Place> places)
    : presenter_(presenter), places_(std::move(places)), asymmetry_(makeLabel(Text::Note, {}, "asymmetry")),
      notableAsymmetry_(makeLabel(Text::Caution, {}, "notableAsymmetry")) {
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(0);
    grid_->setColumnStretch(0, 1);
    const QList<ScoreWording::Fact> facts = ScoreWording::facts({}, Eye::Unknown);
    const int rows = static_cast<int>(facts.size());
    for (int row = 1; row <= rows; ++row) {
        grid_->addWidget(makeCell(Text::Note, facts[row - 1].name, Qt::AlignLeft), row, 0);
    }
    for (int column = 1; column <= std::ssize(places_); ++column) {
        grid_->setColumnMinimumWidth(column, valueWidth);
        if (const Eye eye = eyeAt(places_[column - 1]); isOneEye(eye)) {
            grid_->addWidget(makeCell(Text::Label, eye == Eye::Right ? tr("OD") : tr("OS"), Qt::AlignRight), 0, column);
        }
        for (int row = 1; row <= rows; ++row) {
            grid_->addWidget(makeCell(Text::Body, {}, Qt::AlignRight), row, column);
        }
    }
    // Above the table, where a small screen still shows the flag.
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(notableAsymmetry_);
    layout->addLayout(grid_);
    layout->addWidget(asymmetry_);
    connect(&presenter, &CasePresenter::changed, this, &FactsTable::refresh);
}

QLabel* FactsTable::cell(int row, int column) const {
    return qobject_cast<QLabel*>(grid_->itemAtPosition(row, column)->widget());
}

void FactsTable::refresh() {
    std::vector<Result> results;
    std::vector<QList<ScoreWording::Fact>> columns;
    for (const Place place : places_) {
        const Result* result = presenter_.resultAt(place);
        const Image* image = presenter_.imageAt(place);
        results.push_back(result != nullptr ? *result : Result());
        columns.push_back(ScoreWording::facts(results.back(), image != nullptr ? image->eye : Eye::Unknown));
    }
    for (int row = 0; row < columns.front().size(); ++row) {
        const bool applies =
            std::ranges::any_of(columns, [&](const auto& facts) { return !facts[row].value.isEmpty(); });
        cell(row + 1, 0)->setVisible(applies);
        for (const auto& [column, facts] : std::views::enumerate(columns)) {
            QLabel* label = cell(row + 1, static_cast<int>(column) + 1);
            label->setText(facts[row].value.isEmpty() ? QStringLiteral("–") : facts[row].value);
            label->setVisible(applies);
        }
    }
    const std::optional<double> difference = results.size() == 2 ? asymmetry(results[0], results[1]) : std::nullopt;
    for (QLabel* label : {asymmetry_, notableAsymmetry_}) {
        label->setText(difference ? ScoreWording::asymmetry(*difference) : QString());
        label->setVisible(difference && (*difference >= notableAsymmetry) == (label == notableAsymmetry_));
    }
    setVisible(std::ranges::any_of(results, [](const Result& result) { return result.disc.has_value(); }));
}

} // namespace arcuate
