#include "widgets/FactsTable.h"

#include "widgets/Commands.h"
#include "widgets/Theme.h"
#include "wording/Wording.h"

#include <ranges>

namespace arcuate {
namespace {

constexpr int valueWidth = 44;

QLabel* makeCell(Text style, const QString& text, Qt::Alignment alignment) {
    QLabel* label = makeLine(style, text);
    label->setAlignment(alignment | Qt::AlignVCenter);
    return label;
}

} // namespace

FactsTable::FactsTable(Session& session, std::vector<Place> places)
    : session_(session), places_(std::move(places)), asymmetry_(makeLabel(Text::Note, {}, "asymmetry")),
      notableAsymmetry_(makeLabel(Text::Caution, {}, "notableAsymmetry")) {
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(0);
    grid_->setHorizontalSpacing(10);
    grid_->setColumnStretch(0, 1);
    const QList<ScoreWording::Fact> facts = factsAt(places_.front());
    const int rows = static_cast<int>(facts.size());
    for (int row = 1; row <= rows; ++row) {
        grid_->addWidget(makeCell(Text::Note, facts[row - 1].name, Qt::AlignLeft), row, 0);
    }
    for (int column = 1; column <= std::ssize(places_); ++column) {
        grid_->setColumnMinimumWidth(column, valueWidth);
        if (const Eye eye = eyeAt(places_[column - 1]); isOneEye(eye)) {
            grid_->addWidget(makeCell(Text::Label, Wording::initials(eye), Qt::AlignRight), 0, column);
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
    follow(this, [this] { refresh(); }, session.current(), session.reading());
}

QLabel* FactsTable::cell(int row, int column) const {
    return qobject_cast<QLabel*>(grid_->itemAtPosition(row, column)->widget());
}

QList<ScoreWording::Fact> FactsTable::factsAt(Place place) const {
    const CasePresenter& presenter = session_.current();
    const Image* image = presenter.imageAt(place);
    const Result* shown = presenter.resultAt(place);
    Result result = shown != nullptr ? *shown : Result();
    result.disc = session_.sketcher().discAt(place);
    QList<ScoreWording::Fact> facts = ScoreWording::facts(result, image != nullptr ? image->eye : Eye::Unknown);
    const bool own = image != nullptr && session_.reading().reading().marksOn(*image).disc;
    const QString whose = own ? tr("yours") : tr("model's");
    facts.insert(facts.size() - ScoreWording::discFacts({}, {}).size(),
                 {.name = tr("Outlines"), .value = result.disc ? whose : QString()});
    return facts;
}

void FactsTable::refresh() {
    std::vector<Disc> discs;
    std::vector<QList<ScoreWording::Fact>> columns;
    for (const Place place : places_) {
        columns.push_back(factsAt(place));
        if (const std::optional<Disc> disc = session_.sketcher().discAt(place);
            disc && isOneEye(session_.current().orientationAt(place))) {
            discs.push_back(*disc);
        }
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
    const std::optional<double> difference =
        discs.size() == 2 ? std::optional(asymmetry(discs[0], discs[1])) : std::nullopt;
    for (QLabel* label : {asymmetry_, notableAsymmetry_}) {
        label->setText(difference ? ScoreWording::asymmetry(*difference) : QString());
        label->setVisible(difference && (*difference >= notableAsymmetry) == (label == notableAsymmetry_));
    }
    setHidden(
        std::ranges::none_of(places_, [this](Place place) { return session_.sketcher().discAt(place).has_value(); }));
}

} // namespace arcuate
