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
    QSqlDatabase::removeDatabase(name_);
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) {
    QSqlDatabase connection = QSqlDatabase::database(name_, false);
    if (!connection.isOpen() && !connection.open()) {
        throw DatabaseError(connection.lastError());
    }
    QSqlQuery query(connection);
    query.setForwardOnly(true);
    if (!query.prepare(sql)) {
        throw DatabaseError(query.lastError());
    }
    for (const QVariant& value : values) {
        query.addBindValue(value);
    }
    if (!query.exec()) {
        throw DatabaseError(query.lastError());
    }
    return query;
}

void Database::rollBack() {
    QSqlDatabase::database(name_, false).rollback();
}

bool nextRow(QSqlQuery& query) {
    if (query.next()) {
        return true;
    }
    if (query.lastError().isValid()) {
        throw DatabaseError(query.lastError());
    }
    return false;
}

} // namespace arcuate
