#include "tables/Table.h"

#include "files/Files.h"

#include <QRegularExpression>
#include <QTextStream>

#include <algorithm>
#include <cmath>

namespace arcuate {
namespace {

constexpr int lastHeaderRow = 100;

/// Splits text into rows by RFC 4180, with any line ending.
class RowReader {
public:
    RowReader(QStringView text, QChar separator) : rest_(text), separator_(separator) {}

    [[nodiscard]] bool atEnd() const { return rest_.isEmpty(); }

    Outcome<Table::Row> next() {
        Table::Row row{.number = ++number_};
        QString cell;
        bool started = false;
        while (!atEnd()) {
            const QChar letter = take();
            if (letter == u'\n' || letter == u'\r') {
                if (letter == u'\r' && rest_.startsWith(u'\n')) {
                    take();
                }
                break;
            }
            if (letter == separator_) {
                row.cells << std::exchange(cell, {}).trimmed();
                started = false;
            } else if (letter == u'"' && !started) {
                if (!takeQuoted(cell)) {
                    return fail(Fault::UnclosedQuote, number_);
                }
                started = true;
            } else {
                cell += letter;
                started = started || !letter.isSpace();
            }
        }
        row.cells << cell.trimmed();
        while (!row.cells.isEmpty() && row.cells.last().isEmpty()) {
            row.cells.removeLast();
        }
        return row;
    }

private:
    QChar take() {
        const QChar letter = rest_.front();
        rest_ = rest_.sliced(1);
        return letter;
    }

    bool takeQuoted(QString& cell) {
        while (!atEnd()) {
            const QChar letter = take();
            if (letter == u'"' && !rest_.startsWith(u'"')) {
                return true;
            }
            cell += letter == u'"' ? take() : letter;
        }
        return false;
    }

    QStringView rest_;
    QChar separator_;
    int number_ = 0;
};

/// Leaves the reader just past the header.
std::optional<QStringList> findHeader(RowReader& reader, const QStringList& required) {
    for (int tried = 0; tried < lastHeaderRow && !reader.atEnd(); ++tried) {
        QStringList names = reader.next().value_or(Table::Row{}).cells;
        for (QString& name : names) {
            name = name.toLower().replace(u' ', u'_');
        }
        if (std::ranges::all_of(required, [&](const QString& name) { return names.contains(name); })) {
            return names;
        }
    }
    return std::nullopt;
}

Outcome<std::vector<Table::Row>> readBody(RowReader& reader, qsizetype columns) {
    std::vector<Table::Row> rows;
    while (!reader.atEnd()) {
        auto row = reader.next();
        if (!row) {
            return std::unexpected(row.error());
        }
        if (row->cells.size() > columns) {
            return fail(Fault::TooManyCells, row->number);
        }
        if (!row->cells.isEmpty()) {
            rows.push_back(std::move(*row));
        }
    }
    return rows;
}

QString formatCell(QString cell) {
    static const QRegularExpression formula(QStringLiteral("^[=+@\t\r-]"));
    static const QRegularExpression needsQuotes(QStringLiteral("[\",;\t\r\n]"));
    if (cell.contains(formula) && !parseSmallNumber(cell)) {
        cell.prepend(u'\'');
    }
    return cell.contains(needsQuotes) ? u'"' + cell.replace(u'"', QStringLiteral("\"\"")) + u'"' : cell;
}

} // namespace

Outcome<Table> Table::parse(const QString& text, const QStringList& requiredColumns) {
    for (const char16_t separator : {u',', u';', u'\t'}) {
        RowReader reader(text, separator);
        const auto names = findHeader(reader, requiredColumns);
        if (!names) {
            continue;
        }
        Table table;
        for (qsizetype index = 0; index < names->size(); ++index) {
            const QString& name = names->at(index);
            if (!name.isEmpty() && table.columns_.contains(name)) {
                return fail(Fault::RepeatedColumn, name.toStdString());
            }
            table.columns_.insert(name, index);
        }
        return readBody(reader, names->size()).transform([&](std::vector<Row> rows) {
            table.rows_ = std::move(rows);
            return std::move(table);
        });
    }
    return fail(Fault::MissingColumns, requiredColumns.join(QStringLiteral(", ")).toStdString());
}

Outcome<Table> Table::read(const QString& path, const QStringList& requiredColumns) {
    return readFile(path).and_then(
        [&](const QByteArray& bytes) { return parse(QTextStream(bytes).readAll(), requiredColumns); });
}

QString Table::cell(const Row& row, const QString& column) const {
    return row.cells.value(columns_.value(column, -1));
}

std::optional<double> parseSmallNumber(QString text) {
    text = text.normalized(QString::NormalizationForm_KC);
    const bool percent = text.endsWith(u'%');
    text.chop(percent ? 1 : 0);
    bool valid = false;
    const double number = text.replace(u',', u'.').toDouble(&valid);
    if (!valid || !std::isfinite(number)) {
        return std::nullopt;
    }
    return percent ? number / 100 : number;
}

QByteArray formatTable(const QList<QStringList>& rows) {
    QString text;
    for (QStringList cells : rows) {
        std::ranges::transform(cells, cells.begin(), formatCell);
        text += cells.join(u',') + u'\n';
    }
    return text.toUtf8();
}

} // namespace arcuate
