#pragma once

#include "archive/Originals.h"
#include "clinical/LogEntry.h"

#include <QVariantMap>

#include <functional>

namespace arcuate {

class Database;

using Row = QVariantMap;

/// A value for a statement's "?".
struct Bound {
    Bound(QVariant variant) : value(std::move(variant)) {}
    Bound(std::integral auto number) : value(static_cast<qlonglong>(number)) {}
    Bound(const QString& text) : value(text.isNull() ? QStringLiteral("") : text) {}
    Bound(const std::string& text) : Bound(QString::fromStdString(text)) {}

    QVariant value;
};

using Bindings = std::initializer_list<Bound>;

/// One unchanging view of the archive. SQL comes from this library alone, and values are always bound.
class ReadTransaction {
public:
    ReadTransaction(Database& database, Originals originals, ReaderId reader);

    [[nodiscard]] std::vector<Row> rows(QAnyStringView sql, Bindings values = {}) const;
    /// The first column of every row.
    [[nodiscard]] QVariantList column(QAnyStringView sql, Bindings values = {}) const;
    /// The first column of the first row; null if there is none.
    [[nodiscard]] QVariant value(QAnyStringView sql, Bindings values = {}) const {
        return column(sql, values).value(0);
    }
    [[nodiscard]] std::int64_t number(QAnyStringView sql, Bindings values = {}) const {
        return value(sql, values).toLongLong();
    }
    /// For many rows: it keeps none, and gives each as a function from a column's position to its value.
    using Cell = std::function<QVariant(int)>;
    void scan(QAnyStringView sql, Bindings values, const std::function<void(const Cell&)>& visit) const;

    [[nodiscard]] const Originals& originals() const { return originals_; }
    /// 0 on the command line.
    [[nodiscard]] ReaderId reader() const { return reader_; }

protected:
    [[nodiscard]] Database& database() const { return database_; }

private:
    Database& database_;
    Originals originals_;
    ReaderId reader_;
};

/// Changes that are all kept, or none.
class WriteTransaction : public ReadTransaction {
public:
    using ReadTransaction::ReadTransaction;

    void execute(QAnyStringView sql, Bindings values = {});
    /// Returns the new row's number.
    std::int64_t insert(const QString& table, const Row& row);
    void update(const QString& table, const QString& keyColumn, const Row& row);

    /// A number higher than any earlier transaction's.
    std::int64_t tick();

    /// Typing saves often, so changes to one reading within a minute share an entry.
    void log(Deed deed, Matter matter, CaseId id = 0, const std::string& hash = {});

private:
    std::int64_t tick_ = 0;
};

/// Thrown to give up a transaction for a reason that the user can act on.
struct Refusal : std::exception {
    explicit Refusal(const std::unexpected<Error>& failure) : error(failure.error()) {}

    Error error;
};

} // namespace arcuate
