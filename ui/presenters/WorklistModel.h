#pragma once

#include "clinical/CaseFile.h"

#include <QAbstractListModel>

namespace arcuate {

/// Which cases the worklist shows, and in what order.
struct WorklistQuery {
    enum class States : std::uint8_t { All, ToRead, Drafts, Signed, NeedAttention };
    enum class Period : std::uint8_t { AnyDate, Today, Week, Month, Year };
    enum class Scores : std::uint8_t { Any, AboveThreshold, BelowThreshold, None };
    enum class Order : std::uint8_t { Arrival, NewestFirst, OldestFirst, State, Score };

    /// Every word must occur in the name, ID or dates, in any letter case and with or without accents.
    QString search;
    States states = States::All;
    Period period = Period::AnyDate;
    Scores scores = Scores::Any;
    Order order = Order::Arrival;

    bool operator==(const WorklistQuery&) const = default;

    /// Readers follow suggestions, so scores show only to one who asks for them.
    [[nodiscard]] bool usesScores() const { return order == Order::Score || scores != Scores::Any; }
    [[nodiscard]] bool filters() const {
        return states != States::All || period != Period::AnyDate || scores != Scores::Any;
    }
};

/// Every case of the archive, held in memory so that a search never waits for the disk.
class WorklistModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// The display role has the name.
    static constexpr int detailRole = Qt::UserRole;
    static constexpr int stateRole = Qt::UserRole + 1;
    static constexpr int scoreRole = Qt::UserRole + 2;
    static constexpr int standingRole = Qt::UserRole + 3;
    static constexpr int stuckRole = Qt::UserRole + 4;

    struct Entry : CaseSummary {
        std::string searchText;
    };

    /// For a job, since it takes a while with many cases.
    static std::vector<Entry> withSearchText(std::vector<CaseSummary> summaries);

    void clear();
    /// Cases that are new, changed or gone, in order of arrival.
    void take(std::vector<Entry> changes);
    /// The archive's clock at the last change that it has.
    [[nodiscard]] std::int64_t asOf() const { return asOf_; }

    [[nodiscard]] const WorklistQuery& query() const { return query_; }
    void setQuery(const WorklistQuery& query);

    enum class Sight : std::uint8_t { AllScores, SignedScores, NoScores };
    /// A hidden score neither sorts nor filters.
    void setSight(Sight sight);

    /// The open case keeps its row whatever happens to its state, so that the next one is still the next.
    void pin(CaseId id);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

    [[nodiscard]] const CaseSummary& caseAt(int row) const { return entries_.at(shown_.at(row)); }
    [[nodiscard]] std::vector<CaseId> shownIds() const;
    /// -1 if it is not shown.
    [[nodiscard]] int rowOf(CaseId id) const;
    /// Null if there is none, whatever the query.
    [[nodiscard]] const CaseSummary* find(CaseId id) const;
    [[nodiscard]] const std::vector<Entry>& all() const { return entries_; }
    [[nodiscard]] bool hasCases() const { return !entries_.empty(); }
    [[nodiscard]] std::optional<double> scoreShownAt(int row) const;

Q_SIGNALS:
    /// Its rows, or what they say.
    void changed();
    void queryChanged();

private:
    [[nodiscard]] CaseState stateOf(const CaseSummary& summary) const;
    [[nodiscard]] std::optional<double> scoreOf(const CaseSummary& summary) const;
    [[nodiscard]] bool passes(const CaseSummary& summary, Date today) const;
    [[nodiscard]] double rankOf(const CaseSummary& summary) const;
    void arrange();

    /// By number.
    std::vector<Entry> entries_;
    std::vector<std::size_t> shown_;
    WorklistQuery query_;
    Sight sight_ = Sight::NoScores;
    std::int64_t asOf_ = 0;
    CaseId pinned_ = 0;
    std::optional<CaseState> pinnedState_;
};

} // namespace arcuate
