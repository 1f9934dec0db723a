#include "presenters/WorklistModel.h"

#include "wording/ReadingWording.h"
#include "wording/ScoreWording.h"
#include "wording/Wording.h"

#include <QDate>
#include <QtConcurrentMap>
#include <ranges>
#include <unordered_map>

namespace arcuate {
namespace {

using namespace std::chrono;

std::string folded(const QString& text) {
    return text.normalized(QString::NormalizationForm_KD)
        .toCaseFolded()
        .removeIf([](QChar letter) { return letter.isMark(); })
        .toStdString();
}

/// For many cases, among which the same dates and the same few letters beyond ASCII recur.
class SearchTexts {
public:
    std::string of(const CaseSummary& summary) {
        const Patient& patient = summary.patient;
        return fold(patient.id.empty() && patient.name.empty() ? summary.fileName : patient.name + ' ' + patient.id) +
               (summary.date ? spell(*summary.date) : std::string());
    }

private:
    const std::string& spell(Date date) {
        const auto [known, isNew] = dates_.try_emplace(sys_days(date).time_since_epoch().count());
        if (isNew) {
            known->second = ' ' + isoDate(date) + ' ' + folded(Wording::date(date));
        }
        return known->second;
    }

    std::string fold(std::string_view text) {
        const auto isAscii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
        std::string result;
        for (const auto run :
             text | std::views::chunk_by([&](char one, char other) { return isAscii(one) == isAscii(other); })) {
            if (isAscii(run.front())) {
                std::ranges::transform(run, std::back_inserter(result), [](char letter) {
                    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
                });
            } else {
                const auto [known, isNew] = letters_.try_emplace(std::string(std::from_range, run));
                result += isNew ? known->second = folded(QString::fromStdString(known->first)) : known->second;
            }
        }
        return result;
    }

    std::unordered_map<std::int64_t, std::string> dates_;
    std::unordered_map<std::string, std::string> letters_;
};

QString detail(const CaseSummary& summary) {
    return Wording::line(
        {summary.patient.id.empty() ? WorklistModel::tr("No ID") : QString::fromStdString(summary.patient.id),
         summary.date ? Wording::date(*summary.date) : WorklistModel::tr("No date")});
}

bool isAmong(WorklistQuery::States states, CaseState state, std::optional<Delivery> delivery) {
    switch (states) {
    case WorklistQuery::States::All: return true;
    case WorklistQuery::States::ToRead: return state != CaseState::Signed;
    case WorklistQuery::States::Drafts: return state == CaseState::Draft;
    case WorklistQuery::States::Signed: return state == CaseState::Signed || state == CaseState::Changed;
    case WorklistQuery::States::NeedAttention:
        return state == CaseState::Conflict || state == CaseState::Changed || isStuck(delivery);
    }
    return true;
}

/// Whichever of its state and its report's delivery says more.
QString standingOf(const CaseSummary& summary) {
    const bool calm = summary.state != CaseState::Conflict && summary.state != CaseState::Changed;
    const bool delivers = summary.state == CaseState::Signed || (calm && isStuck(summary.delivery));
    return summary.delivery && delivers ? ReadingWording::describe(*summary.delivery)
                                        : ReadingWording::describe(summary.state);
}

bool isWithin(WorklistQuery::Period period, std::optional<Date> date, Date today) {
    constexpr std::array lengths{0, 1, 7, 30, 365};
    return period == WorklistQuery::Period::AnyDate ||
           (date && sys_days(today) - sys_days(*date) < days(lengths.at(std::to_underlying(period))));
}

bool isAmong(WorklistQuery::Scores scores, std::optional<double> score) {
    switch (scores) {
    case WorklistQuery::Scores::Any: return true;
    case WorklistQuery::Scores::AboveThreshold: return score >= decisionThreshold;
    case WorklistQuery::Scores::BelowThreshold: return score && *score < decisionThreshold;
    case WorklistQuery::Scores::None: return !score;
    }
    return true;
}

} // namespace

std::vector<WorklistModel::Entry> WorklistModel::withSearchText(std::vector<CaseSummary> summaries) {
    constexpr int casesAtOnce = 25'000;
    std::vector<Entry> entries(summaries.size());
    auto parts = std::views::zip(summaries, entries) | std::views::chunk(casesAtOnce) | std::ranges::to<std::vector>();
    QtConcurrent::blockingMap(parts, [](const auto& part) {
        SearchTexts texts;
        for (auto&& [summary, entry] : part) {
            entry.searchText = texts.of(summary);
            static_cast<CaseSummary&>(entry) = std::move(summary);
        }
    });
    return entries;
}

void WorklistModel::clear() {
    beginResetModel();
    entries_.clear();
    shown_.clear();
    asOf_ = 0;
    pinnedState_.reset();
    endResetModel();
    Q_EMIT changed();
}

void WorklistModel::take(std::vector<Entry> changes) {
    if (changes.empty()) {
        return;
    }
    asOf_ = std::max(asOf_, std::ranges::max(changes | std::views::transform(&Entry::touched)));
    if (entries_.empty()) {
        entries_.swap(changes);
    }
    for (Entry& change : changes) {
        const auto place = std::ranges::lower_bound(entries_, change.id, {}, &Entry::id);
        if (place != entries_.end() && place->id == change.id) {
            *place = std::move(change);
        } else if (change.images > 0) {
            entries_.insert(place, std::move(change));
        }
    }
    std::erase_if(entries_, [](const Entry& entry) { return entry.images == 0; });
    arrange();
}

void WorklistModel::setQuery(const WorklistQuery& query) {
    if (std::exchange(query_, query) != query) {
        pinnedState_.reset();
        arrange();
        pin(pinned_);
        Q_EMIT queryChanged();
    }
}

void WorklistModel::setSight(Sight sight) {
    if (std::exchange(sight_, sight) != sight) {
        arrange();
    }
}

void WorklistModel::pin(CaseId id) {
    const CaseSummary* former = find(std::exchange(pinned_, id));
    const bool moves = former != nullptr && pinnedState_ != former->state;
    const CaseSummary* next = find(id);
    pinnedState_ = next != nullptr ? std::optional(next->state) : std::nullopt;
    if (moves) {
        arrange();
    }
}

CaseState WorklistModel::stateOf(const CaseSummary& summary) const {
    return summary.id == pinned_ ? pinnedState_.value_or(summary.state) : summary.state;
}

std::optional<double> WorklistModel::scoreOf(const CaseSummary& summary) const {
    const bool allowed =
        sight_ == Sight::AllScores || (sight_ == Sight::SignedScores && stateOf(summary) == CaseState::Signed);
    return allowed ? summary.score : std::nullopt;
}

bool WorklistModel::passes(const CaseSummary& summary, Date today) const {
    return isAmong(query_.states, stateOf(summary), summary.delivery) && isWithin(query_.period, summary.date, today) &&
           isAmong(query_.scores, scoreOf(summary));
}

double WorklistModel::rankOf(const CaseSummary& summary) const {
    constexpr double last = 1e9;
    const double day = summary.date ? static_cast<double>(sys_days(*summary.date).time_since_epoch().count()) : 0;
    switch (query_.order) {
    case WorklistQuery::Order::Arrival: break;
    case WorklistQuery::Order::NewestFirst: return summary.date ? -day : last;
    case WorklistQuery::Order::OldestFirst: return summary.date ? day : last;
    case WorklistQuery::Order::State: return std::to_underlying(stateOf(summary));
    case WorklistQuery::Order::Score: return -scoreOf(summary).value_or(-1);
    }
    return 0;
}

void WorklistModel::arrange() {
    std::vector<std::string> words;
    std::ranges::transform(QString(query_.search).replace(u',', u' ').split(u' ', Qt::SkipEmptyParts),
                           std::back_inserter(words), folded);
    const Date today = QDate::currentDate().toStdSysDays();
    std::vector<std::pair<double, std::size_t>> ranked;
    for (std::size_t position = 0; position < entries_.size(); ++position) {
        const Entry& entry = entries_[position];
        if (passes(entry, today) &&
            std::ranges::all_of(words, [&](const std::string& word) { return entry.searchText.contains(word); })) {
            ranked.emplace_back(rankOf(entry), position);
        }
    }
    if (query_.order != WorklistQuery::Order::Arrival) {
        std::ranges::sort(ranked);
    }
    auto shown = ranked | std::views::values | std::ranges::to<std::vector>();
    // A reset would take the list from under a reader who is scrolling it.
    if (shown.size() > shown_.size()) {
        beginInsertRows({}, rowCount(), static_cast<int>(shown.size()) - 1);
        shown_ = std::move(shown);
        endInsertRows();
    } else if (shown.size() < shown_.size()) {
        beginResetModel();
        shown_ = std::move(shown);
        endResetModel();
    } else {
        shown_ = std::move(shown);
    }
    Q_EMIT changed();
}

int WorklistModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

std::optional<double> WorklistModel::scoreShownAt(int row) const {
    return query_.usesScores() ? scoreOf(caseAt(row)) : std::nullopt;
}

QVariant WorklistModel::data(const QModelIndex& index, int role) const {
    if (shown_.at(index.row()) >= entries_.size()) {
        return {};
    }
    const CaseSummary& summary = caseAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return Wording::caseName(summary.patient, summary.fileName);
    case detailRole: return detail(summary);
    case stateRole: return QVariant::fromValue(summary.state);
    case standingRole: return standingOf(summary);
    case stuckRole: return isStuck(summary.delivery);
    case scoreRole: return scoreShownAt(index.row()).transform(ScoreWording::percent).value_or(QString());
    case Qt::AccessibleDescriptionRole:
        return Wording::line({detail(summary), standingOf(summary), data(index, scoreRole).toString()});
    default: return {};
    }
}

const CaseSummary* WorklistModel::find(CaseId id) const {
    const auto place = std::ranges::lower_bound(entries_, id, {}, &Entry::id);
    return place != entries_.end() && place->id == id ? &*place : nullptr;
}

std::vector<CaseId> WorklistModel::shownIds() const {
    return shown_ | std::views::transform([this](std::size_t position) { return entries_[position].id; }) |
           std::ranges::to<std::vector>();
}

int WorklistModel::rowOf(CaseId id) const {
    const auto position =
        static_cast<std::size_t>(std::ranges::lower_bound(entries_, id, {}, &Entry::id) - entries_.begin());
    const auto found = find(id) != nullptr ? std::ranges::find(shown_, position) : shown_.end();
    return found == shown_.end() ? -1 : static_cast<int>(found - shown_.begin());
}

} // namespace arcuate
