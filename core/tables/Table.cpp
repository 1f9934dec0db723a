#include "tables/Table.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <forward_list>

namespace arcuate {
namespace {

constexpr int lastHeaderRow = 100;

/// Splits text into rows by RFC 4180, with any line ending.
class RowReader {
public:
    RowReader(QStringView text, QChar separator) : rest_(text), separator_(separator) {}

    [[nodiscard]] bool atEnd() const { return rest_.isEmpty(); }
    [[nodiscard]] const Table::Row& row() const { return row_; }

    Outcome<> advance() {
        ++row_.number;
        row_.cells.clear();
        unquoted_.clear();
        do {
            const std::optional<QStringView> cell = takeCell();
            if (!cell) {
                return fail(Fault::UnclosedQuote, row_.number);
            }
            row_.cells.push_back(cell->trimmed());
        } while (skip(separator_));
        skip(u'\r');
        skip(u'\n');
        while (!row_.cells.empty() && row_.cells.back().isEmpty()) {
            row_.cells.pop_back();
        }
        return {};
    }

private:
    bool skip(QChar letter) {
        const bool present = rest_.startsWith(letter);
        rest_.slice(present ? 1 : 0);
        return present;
    }

    QStringView take(qsizetype count) { return std::exchange(rest_, rest_.sliced(count)).first(count); }

    QStringView takePlain() {
        const auto ends = [&](QChar letter) { return letter == separator_ || letter == u'\n' || letter == u'\r'; };
        return take(std::ranges::find_if(rest_, ends) - rest_.begin());
    }

    std::optional<QStringView> takeCell() {
        while (skip(u' ')) {
        }
        if (!skip(u'"')) {
            return takePlain();
        }
        QString& cell = unquoted_.emplace_front();
        for (qsizetype quote = rest_.indexOf(u'"'); quote >= 0; quote = rest_.indexOf(u'"')) {
            cell += take(quote + 1);
            if (!skip(u'"')) {
                cell.chop(1);
                return cell += takePlain();
            }
        }
        rest_ = {};
        return std::nullopt;
    }

    QStringView rest_;
    QChar separator_;
    Table::Row row_;
    /// The row's quoted cells, which differ from the text.
    std::forward_list<QString> unquoted_;
};

QStringList namesIn(const Table::Row& row) {
    QStringList names;
    for (const QStringView cell : row.cells) {
        names << cell.toString().simplified().toLower().replace(u' ', u'_');
    }
    return names;
}

QString formatCell(QString cell) {
    static const QRegularExpression formula(QStringLiteral("^[=+@\t\r-]"));
    static const QRegularExpression needsQuotes(QStringLiteral("[\",;\t\r\n]"));
    if (cell.contains(formula) && !parseNumber(cell)) {
        cell.prepend(u'\'');
    }
    return cell.contains(needsQuotes) ? u'"' + cell.replace(u'"', QStringLiteral("\"\"")) + u'"' : cell;
}

} // namespace

QStringView Table::Row::cell(qsizetype column) const {
    return column >= 0 && column < std::ssize(cells) ? cells[column] : QStringView();
}

std::optional<Table> Table::find(const QString& text, const std::function<bool(const QStringList&)>& isHeader) {
    for (const char16_t separator : {u',', u';', u'\t'}) {
        RowReader reader(text, separator);
        while (!reader.atEnd() && reader.row().number < lastHeaderRow && reader.advance()) {
            if (const QStringList names = namesIn(reader.row()); isHeader(names)) {
                Table table;
                table.text_ = text;
                table.separator_ = separator;
                table.headerRow_ = reader.row().number;
                table.names_ = names;
                return table;
            }
        }
    }
    return std::nullopt;
}

Outcome<Table> Table::parse(const QString& text, const QStringList& requiredColumns) {
    const auto table = find(text, [&](const QStringList& names) {
        return std::ranges::all_of(requiredColumns, [&](const QString& name) { return names.contains(name); });
    });
    if (!table) {
        return fail(Fault::MissingColumns, requiredColumns.join(QStringLiteral(", ")).toStdString());
    }
    QSet<QString> seen;
    for (const QString& name : table->names_) {
        if (!name.isEmpty() && seen.contains(name)) {
            return fail(Fault::RepeatedColumn, name.toStdString());
        }
        seen << name;
    }
    return *table;
}

Outcome<> Table::forEachRow(const std::function<Outcome<>(const Row&)>& visit) const {
    RowReader reader(text_, separator_);
    const Row& row = reader.row();
    Outcome<> done;
    while (done && !reader.atEnd()) {
        done = reader.advance().and_then([&]() -> Outcome<> {
            if (row.number <= headerRow_ || row.cells.empty()) {
                return {};
            }
            return std::ssize(row.cells) > names_.size() ? fail(Fault::TooManyCells, row.number) : visit(row);
        });
    }
    return done;
}

std::optional<double> parseNumber(QStringView text) {
    bool valid = false;
    double number = text.toDouble(&valid);
    if (!valid) {
        const QString plain = text.toString().normalized(QString::NormalizationForm_KC).replace(u',', u'.');
        const bool percent = plain.endsWith(u'%');
        number = plain.chopped(percent ? 1 : 0).toDouble(&valid) / (percent ? 100 : 1);
    }
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

bool isUnknown(QStringView cell) {
    static const QStringList spellings{"", "-", ".", "?", "na", "n/a", "#n/a", "nan", "null", "none", "unknown"};
    return spellings.contains(cell, Qt::CaseInsensitive);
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
