#include "archive/Database.h"

#include <QSqlError>
#include <QUuid>

namespace arcuate {

using namespace Qt::StringLiterals;

namespace {

constexpr int inputOutputError = 10;
constexpr int diskFull = 13;
constexpr int cannotOpen = 14;

} // namespace

DatabaseError::DatabaseError(const QSqlError& error)
    : std::runtime_error((error.databaseText().isEmpty() ? error.text() : error.databaseText()).toStdString()),
      couldNotWrite(QList{inputOutputError, diskFull, cannotOpen}.contains(error.nativeErrorCode().toInt() & 0xFF)) {}

Database::Database(const QString& path) : name_(QUuid::createUuid().toString()) {
    QSqlDatabase connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, name_);
    connection.setDatabaseName(path);
    connection.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=20000"_s);
}

Database::~Database() {
    prepared_.clear();
    QSqlDatabase::removeDatabase(name_);
}

QSqlQuery Database::prepare(const QString& sql) {
    if (auto known = prepared_.extract(sql)) {
        return std::move(known.mapped());
    }
    QSqlDatabase connection = QSqlDatabase::database(name_, false);
    if (!connection.isOpen() && !connection.open()) {
        throw DatabaseError(connection.lastError());
    }
    QSqlQuery query(connection);
    query.setForwardOnly(true);
    if (!query.prepare(sql)) {
        throw DatabaseError(query.lastError());
    }
    return query;
}

void Database::run(const QString& sql, const QVariantList& values, const std::function<void(const QSqlQuery&)>& visit) {
    QSqlQuery query = prepare(sql);
    for (int index = 0; index < values.size(); ++index) {
        query.bindValue(index, values[index]);
    }
    for (bool more = query.exec(); more && query.isSelect();) {
        more = query.next();
        if (more && visit) {
            visit(query);
        }
    }
    // A read error looks like the end of the rows.
    if (query.lastError().isValid()) {
        throw DatabaseError(query.lastError());
    }
    query.finish();
    prepared_.emplace(sql, std::move(query));
}

void Database::rollBack() {
    QSqlDatabase::database(name_, false).rollback();
}

} // namespace arcuate
