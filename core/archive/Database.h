#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

#include <stdexcept>

// A SQLite connection for this library's sources. Failures are thrown, and `Archive` turns them into errors.
namespace arcuate {

/// Belongs to the thread that made it.
class Database {
public:
    explicit Database(const QString& path);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    QSqlQuery run(const QString& sql, const QVariantList& values = {});
    /// Names come from this library alone; values are always bound.
    void insert(const QString& table, const QVariantMap& row);
    void update(const QString& table, const QString& keyColumn, const QVariantMap& row);

private:
    QString name_;
};

/// Steps to the next row. Unlike QSqlQuery::next, it does not mistake a read error for the end.
bool nextRow(QSqlQuery& query);

/// Takes the write lock at once, and rolls back unless committed.
class WriteTransaction {
public:
    explicit WriteTransaction(Database& database);
    WriteTransaction(const WriteTransaction&) = delete;
    WriteTransaction& operator=(const WriteTransaction&) = delete;
    ~WriteTransaction();

    void commit();

private:
    Database* database_;
    QSqlQuery rollback_;
};

} // namespace arcuate
