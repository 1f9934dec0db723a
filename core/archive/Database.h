#pragma once

#include <QSqlQuery>
#include <QVariantMap>

#include <functional>
#include <map>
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

    /// `visit` is given each row of the answer.
    void run(const QString& sql, const QVariantList& values = {},
             const std::function<void(const QSqlQuery&)>& visit = {});

    /// Ends a transaction if one is open, and never throws.
    void rollBack();

private:
    QSqlQuery prepare(const QString& sql);

    QString name_;
    /// Preparing a statement takes longer than most take to run. One that is running is not among them.
    std::map<QString, QSqlQuery> prepared_;
};

} // namespace arcuate
