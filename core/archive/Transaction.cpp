#include "archive/Transaction.h"

#include "archive/Database.h"

#include <QSqlRecord>

namespace arcuate {

using namespace Qt::StringLiterals;

namespace {

void run(Database& database, QAnyStringView sql, Bindings values,
         const std::function<void(const QSqlQuery&)>& visit = {}) {
    QVariantList variants;
    for (const Bound& bound : values) {
        variants << bound.value;
    }
    database.run(sql.toString(), variants, visit);
}

} // namespace

ReadTransaction::ReadTransaction(Database& database, Originals originals, ReaderId reader)
    : database_(database), originals_(std::move(originals)), reader_(reader) {}

std::vector<Row> ReadTransaction::rows(QAnyStringView sql, Bindings values) const {
    std::vector<Row> found;
    run(database_, sql, values, [&](const QSqlQuery& query) {
        const QSqlRecord record = query.record();
        Row& row = found.emplace_back();
        for (int index = 0; index < record.count(); ++index) {
            row[record.fieldName(index)] = record.value(index);
        }
    });
    return found;
}

QVariantList ReadTransaction::column(QAnyStringView sql, Bindings values) const {
    QVariantList found;
    scan(sql, values, [&](const Cell& cell) { found << cell(0); });
    return found;
}

void ReadTransaction::scan(QAnyStringView sql, Bindings values, const std::function<void(const Cell&)>& visit) const {
    run(database_, sql, values, [&](const QSqlQuery& query) { visit([&](int index) { return query.value(index); }); });
}

void WriteTransaction::execute(QAnyStringView sql, Bindings values) {
    run(database(), sql, values);
}

std::int64_t WriteTransaction::insert(const QString& table, const Row& row) {
    const QString marks = QStringList(row.size(), u"?"_s).join(u',');
    database().run(u"INSERT INTO %1 (%2) VALUES (%3)"_s.arg(table, row.keys().join(u','), marks), row.values());
    return number("SELECT last_insert_rowid()");
}

void WriteTransaction::update(const QString& table, const QString& keyColumn, const Row& row) {
    database().run(u"UPDATE %1 SET %2 = ? WHERE %3 = ?"_s.arg(table, row.keys().join(u" = ?, "_s), keyColumn),
                   row.values() << row[keyColumn]);
}

std::int64_t WriteTransaction::tick() {
    if (tick_ == 0) {
        tick_ = number("UPDATE clock SET tick = tick + 1 RETURNING tick");
    }
    return tick_;
}

void WriteTransaction::log(Deed deed, Matter matter, CaseId id, const std::string& hash) {
    execute(R"(WITH entry (reader, account, deed, matter, case_id, hash) AS
                   (VALUES (coalesce((SELECT name FROM readers WHERE id = ?), ''), ?, ?, ?, ?, ?))
               INSERT INTO log (reader, account, deed, matter, case_id, hash)
               SELECT * FROM entry EXCEPT
               SELECT reader, account, deed, matter, case_id, hash FROM log
               WHERE id = (SELECT max(id) FROM log) AND matter = 'reading' AND at > unixepoch() - 60)",
            {reader(), qEnvironmentVariable("USER", QDir::home().dirName()), code(deed), code(matter), id, hash});
}

} // namespace arcuate
