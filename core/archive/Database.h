#pragma once

#include <QSqlQuery>
#include <QVariantMap>

#include <stdexcept>

namespace arcuate {

/// What SQLite refused to do.
class DatabaseError : public std::runtime_error {
public:
    explicit DatabaseError(const QSqlError& error);

    /// It may be the disk's doing, and not the archive's.
    bool couldNotWrite;
};

/// A SQLite connection, which belongs to the thread that made it. It throws its failures.
class Database {
public:
    explicit Database(const QString& path);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    QSqlQuery run(const QString& sql, const QVariantList& values = {});

    /// Ends a transaction if one is open, and never throws.
    void rollBack();

private:
    QString name_;
};

/// Steps to the next row. Unlike QSqlQuery::next, it does not mistake a read error for the end.
bool nextRow(QSqlQuery& query);

} // namespace arcuate
