#pragma once

#include "clinical/Case.h"

#include <QAbstractListModel>

namespace arcuate {

/// The archive's cases in order of arrival, narrowed by a search.
class WorklistModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// The second line of a row. The display role has the name.
    static constexpr int detailRole = Qt::UserRole;

    void setCases(std::vector<Case> cases);
    /// Every word must occur in the name, ID or date, in any letter case and with or without accents.
    void setSearch(const QString& text);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

    [[nodiscard]] const Case& caseAt(int row) const { return cases_.at(shown_.at(row)); }
    /// -1 if the search hides it, or there is none.
    [[nodiscard]] int rowOfImage(const std::string& hash) const;
    /// Whatever the search.
    [[nodiscard]] std::optional<Case> caseOfImage(const std::string& hash) const;
    [[nodiscard]] bool hasCases() const { return !cases_.empty(); }

    /// Whether the same ID also stands under another name or birth date.
    [[nodiscard]] bool hasNamesake(const Patient& patient) const;

private:
    void narrow();

    std::vector<Case> cases_;
    std::vector<std::size_t> shown_;
    QStringList words_;
};

} // namespace arcuate
