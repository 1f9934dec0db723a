#pragma once

#include "clinical/Error.h"

#include <QHash>
#include <QStringList>

#include <optional>

namespace arcuate {

/// Delimited text as people and spreadsheets save it: comma, semicolon or tab; any letter case in the header;
/// a title above it; empty rows anywhere.
class Table {
public:
    struct Row {
        /// As a spreadsheet numbers it.
        int number = 0;
        QStringList cells;
    };

    /// The header is the first row that names every required column.
    static Outcome<Table> parse(const QString& text, const QStringList& requiredColumns);
    static Outcome<Table> read(const QString& path, const QStringList& requiredColumns);

    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    /// Trimmed; empty if the table has no such column.
    [[nodiscard]] QString cell(const Row& row, const QString& column) const;

private:
    QHash<QString, qsizetype> columns_;
    std::vector<Row> rows_;
};

/// Reads "0.5", "0,5" and "50%". There are no thousands separators: use it for small quantities only.
std::optional<double> parseSmallNumber(QString text);

/// Comma-separated text in which no cell can run as a spreadsheet formula.
QByteArray formatTable(const QList<QStringList>& rows);

} // namespace arcuate
