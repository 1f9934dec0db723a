#pragma once

#include "Commands.h"
#include "learning/Json.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace arcuate::app {

/// Prints records on standard output: at once as lines of JSON, or at the end as an aligned table.
class Records {
public:
    enum class Header : std::uint8_t { Names, None };

    /// The table shows `columns`; JSON has every field.
    Records(bool json, QStringList columns, Header header = Header::Names);
    Records(const Records&) = delete;
    Records& operator=(const Records&) = delete;
    ~Records();

    void add(const QJsonObject& record);

private:
    bool json_;
    QStringList columns_;
    Header header_;
    QList<QStringList> rows_;
};

/// Null for empty text.
QJsonValue textOrNull(const std::string& text);

/// One line on standard error.
void say(const QString& message);

/// Says what went wrong, and with which file if it is about one.
Exit complain(const Error& error, const QString& file = {});

/// The files at or under the paths. It says so if there are none.
QStringList filesAt(const QStringList& paths);

/// Whether the folder now exists. It says so if not.
bool makeFolder(const QString& path);

/// Whether writing `output` would replace one of `inputs`. It says so if it would.
bool wouldOverwrite(const QString& output, const QStringList& inputs);

/// The context of the command line's own messages.
struct Console {
    Q_DECLARE_TR_FUNCTIONS(Console)
};

} // namespace arcuate::app
