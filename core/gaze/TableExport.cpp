#include "gaze/TableExport.h"

#include "gaze/Formats.h"
#include "gaze/RowGatherer.h"
#include "tables/Table.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

namespace arcuate {
namespace {

/// Pupil Labs' own threshold. Gazepoint's flag is 0 or 1.
constexpr double leastConfidence = 0.6;

std::optional<double> msPerUnitOf(const QString& name) {
    static const QRegularExpression unit(QStringLiteral(R"(_\[?(\w+)\]?$)"),
                                         QRegularExpression::UseUnicodePropertiesOption);
    static const QHash<QString, double> milliseconds{{"s", 1e3},   {"ms", 1},    {"us", 1e-3},
                                                     {"µs", 1e-3}, {"μs", 1e-3}, {"ns", 1e-6}};
    const auto found = milliseconds.find(unit.match(name.sliced(std::max(0LL, name.lastIndexOf(u'_')))).captured(1));
    return found == milliseconds.end() ? std::nullopt : std::optional(*found);
}

/// A spreadsheet writes a time in nanoseconds as 1.67041E+18, which is right to some hours.
bool isRounded(QStringView time) {
    const qsizetype exponent = time.indexOf(u"e+", 0, Qt::CaseInsensitive);
    return exponent >= 0 && exponent < 14;
}

/// One table, read as one format.
class FormatReader {
    Q_DECLARE_TR_FUNCTIONS(FormatReader)

public:
    FormatReader(const Table& table, const Format& format) : table_(table), format_(format) {
        for (const QString& name : format.names) {
            names_.push_back(column(name));
        }
    }

    Outcome<std::vector<Recording>> read() {
        return table_.forEachRow([&](const Table::Row& row) { return add(row); })
            .and_then([&] { return checkMarks(); })
            .and_then([&] { return finish(); });
    }

private:
    [[nodiscard]] qsizetype column(const QString& pattern) const { return findColumn(table_.names(), pattern); }

    /// Remembers the row's first cell that is neither a number nor unknown.
    std::optional<double> number(const Table::Row& row, qsizetype index) {
        const QStringView cell = row.cell(index);
        const std::optional<double> value = cell.isEmpty() ? std::nullopt : parseNumber(cell);
        if (!value && !isUnknown(cell) && rowRead_) {
            rowRead_ = fail(Fault::BadCell, row.number, table_.names()[index].toStdString(),
                            cell.toString().toStdString(), tr("a number").toStdString());
        }
        if (value) {
            noteMarks(row, index, *value);
        }
        return value;
    }

    void noteMarks(const Table::Row& row, qsizetype index, double value) {
        const QStringView cell = row.cell(index);
        for (Mark& mark : marks_) {
            const qsizetype place = cell.indexOf(mark.letter);
            const bool couldGroup = place > 0 && place <= 3 && place == cell.size() - 4 && value >= 1;
            mark.isDecimal = mark.isDecimal || (place >= 0 && !couldGroup);
            if (couldGroup && mark.firstInDoubt) {
                mark.firstInDoubt =
                    fail(Fault::BadCell, row.number, table_.names()[index].toStdString(), cell.toString().toStdString(),
                         tr("a number without a thousands separator").toStdString());
            }
        }
    }

    /// "1,250" has no decimal comma where other numbers have points, and the same the other way round.
    [[nodiscard]] Outcome<> checkMarks() const {
        const auto& [point, comma] = marks_;
        if (point.isDecimal == comma.isDecimal) {
            return {};
        }
        return (point.isDecimal ? comma : point).firstInDoubt;
    }

    Outcome<> add(const Table::Row& row) {
        const auto x = number(row, x_);
        const auto y = number(row, y_);
        const auto time = number(row, time_);
        const auto duration = number(row, duration_);
        // Trackers write 0, 0 for a lost eye.
        const bool seen = x && y && (*x != 0 || *y != 0) && number(row, confidence_).value_or(1) >= leastConfidence;
        if (!rowRead_ || !seen) {
            return rowRead_;
        }
        if (!time || (duration_ >= 0 && !duration)) {
            return fail(Fault::EmptyCell, row.number, table_.names()[time ? duration_ : time_].toStdString());
        }
        if (duration < 0.0 && duration) {
            return fail(Fault::BadCell, row.number, table_.names()[duration_].toStdString(),
                        row.cell(duration_).toString().toStdString(), tr("0 or more").toStdString());
        }
        gathererFor(row).add({.place = {.x = *x, .y = format_.fromBottom ? 1 - *y : *y},
                              .time = *time,
                              .timeIsRounded = isRounded(row.cell(time_)),
                              .durationMs = duration.transform([&](double value) { return value * msPerDuration_; }),
                              .fixationNumber = number(row, fixationNumber_)});
        return rowRead_;
    }

    RowGatherer& gathererFor(const Table::Row& row) {
        name_.resize(0);
        for (const qsizetype index : names_) {
            const QStringView part = row.cell(index);
            name_.append(name_.isEmpty() || part.isEmpty() ? u"" : u" / ").append(part);
        }
        if (!places_.contains(name_)) {
            places_[name_] = gatherers_.size();
            const QSizeF screen(number(row, column(format_.screenWidth)).value_or(0),
                                number(row, column(format_.screenHeight)).value_or(0));
            gatherers_.emplace_back(
                Recording{.name = name_,
                          .frame = format_.frame,
                          .screen = screen.isEmpty() ? std::nullopt : std::optional(screen.toSize())},
                format_.repeats);
        }
        return gatherers_[places_[name_]];
    }

    [[nodiscard]] Outcome<std::vector<Recording>> finish() const {
        const auto msPerTime = msPerUnitOf(table_.names()[time_]).or_else([&] { return format_.msPerTime; });
        std::vector<Recording> recordings;
        for (const RowGatherer& gatherer : gatherers_) {
            auto recording = gatherer.finish(msPerTime);
            if (!recording) {
                return std::unexpected(recording.error());
            }
            recordings.push_back(std::move(*recording));
        }
        return recordings;
    }

    const Table& table_;
    const Format& format_;
    qsizetype x_ = column(format_.x);
    qsizetype y_ = column(format_.y);
    qsizetype time_ = column(format_.time);
    qsizetype duration_ = column(format_.duration);
    qsizetype fixationNumber_ = column(format_.fixationNumber);
    qsizetype confidence_ = column(format_.confidence);
    std::vector<qsizetype> names_;
    double msPerDuration_ = msPerUnitOf(table_.names().value(duration_)).value_or(format_.msPerDuration);

    Outcome<> rowRead_;
    struct Mark {
        QChar letter;
        bool isDecimal = false;
        Outcome<> firstInDoubt;
    };
    std::array<Mark, 2> marks_{Mark{u'.', false, {}}, Mark{u',', false, {}}};
    QString name_;
    QHash<QString, std::size_t> places_;
    std::vector<RowGatherer> gatherers_;
};

} // namespace

Outcome<std::vector<Recording>> parseTableExport(const QString& text) {
    const auto table = Table::find(text, [](const QStringList& names) {
        return names.size() >= 3 && (refusalFor(names) || !formatsFitting(names).empty());
    });
    if (!table) {
        return fail(Fault::NotGaze);
    }
    if (const auto refusal = refusalFor(table->names())) {
        return std::unexpected(*refusal);
    }
    // An export can have a format's columns and leave them empty.
    for (const Format& format : formatsFitting(table->names())) {
        if (auto recordings = FormatReader(*table, format).read(); !recordings || !recordings->empty()) {
            return recordings;
        }
    }
    return fail(Fault::NoFixationOnImage);
}

} // namespace arcuate
