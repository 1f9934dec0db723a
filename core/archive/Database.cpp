#include "archive/Database.h"

#include <QSqlError>
#include <QUuid>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

[[noreturn]] void raise(const QSqlError& error) {
    throw std::runtime_error(error.databaseText().isEmpty() ? error.text().toStdString()
                                                            : error.databaseText().toStdString());
}

} // namespace

Database::Database(const QString& path) : name_(QUuid::createUuid().toString()) {
    QSqlDatabase connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, name_);
    connection.setDatabaseName(path);
    connection.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=20000"_s);
}

Database::~Database() {
    QSqlDatabase::removeDatabase(name_);
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) {
    QSqlDatabase connection = QSqlDatabase::database(name_, false);
    if (!connection.isOpen() && !connection.open()) {
        raise(connection.lastError());
    }
    QSqlQuery query(connection);
    query.setForwardOnly(true);
    if (!query.prepare(sql)) {
        raise(query.lastError());
    }
    for (const QVariant& value : values) {
        query.addBindValue(value);
    }
    if (!query.exec()) {
        raise(query.lastError());
    }
    return query;
}

void Database::insert(const QString& table, const QVariantMap& row) {
    const QString marks = QStringList(row.size(), u"?"_s).join(u',');
    run(u"INSERT INTO %1 (%2) VALUES (%3)"_s.arg(table, row.keys().join(u','), marks), row.values());
}

void Database::update(const QString& table, const QString& keyColumn, const QVariantMap& row) {
    run(u"UPDATE %1 SET %2 = ? WHERE %3 = ?"_s.arg(table, row.keys().join(u" = ?, "_s), keyColumn),
        row.values() << row[keyColumn]);
}

bool nextRow(QSqlQuery& query) {
    const bool found = query.next();
    if (query.lastError().isValid()) {
        raise(query.lastError());
    }
    return found;
}

WriteTransaction::WriteTransaction(Database& database)
    : database_(&database), rollback_(database.run(u"BEGIN IMMEDIATE"_s)) {}

WriteTransaction::~WriteTransaction() {
    if (database_ != nullptr) {
        rollback_.exec(u"ROLLBACK"_s);
    }
}

void WriteTransaction::commit() {
    database_->run(u"COMMIT"_s);
    database_ = nullptr;
}

} // namespace arcuate
