#pragma once

#include "clinical/Error.h"

#include <QStringList>

#include <functional>
#include <optional>

namespace arcuate {

/// Delimited text as people and spreadsheets save it: comma, semicolon or tab; any letter case in the header;
/// a title above it; empty rows anywhere. Rows are read one at a time, since a tracker's export has millions of cells.
class Table {
public:
    /// Its cells last until the next row is read.
    struct Row {
        /// As a spreadsheet numbers it.
        int number = 0;
        std::vector<QStringView> cells;

        /// Trimmed; empty if there is no such column.
        [[nodiscard]] QStringView cell(qsizetype column) const;
    };

    /// The header is the first row whose names pass the test. Names are in lower case, with underscores for spaces.
    static std::optional<Table> find(const QString& text, const std::function<bool(const QStringList&)>& isHeader);
    /// The header names every required column, and no column twice.
    static Outcome<Table> parse(const QString& text, const QStringList& requiredColumns);

    [[nodiscard]] const QStringList& names() const { return names_; }

    /// Visits the rows that are not empty, and stops at the first failure.
    Outcome<> forEachRow(const std::function<Outcome<>(const Row&)>& visit) const;

private:
    QString text_;
    QChar separator_;
    int headerRow_ = 0;
    QStringList names_;
};

/// Reads "0.5", "0,5", "5E-1" and "50%". There are no thousands separators.
std::optional<double> parseNumber(QStringView text);

/// Whether a cell is empty, or one of the usual ways to say "unknown".
bool isUnknown(QStringView cell);

/// Comma-separated text in which no cell can run as a spreadsheet formula.
QByteArray formatTable(const QList<QStringList>& rows);

} // namespace arcuate
