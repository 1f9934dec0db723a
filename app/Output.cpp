#include "Output.h"

#include "intake/Inputs.h"
#include "wording/Wording.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

#include <iostream>

namespace arcuate::app {
namespace {

/// Text from a file must not reach the terminal as control codes.
std::string printable(QString text) {
    static const QRegularExpression controls(QStringLiteral("\\p{Cc}"));
    return text.replace(controls, QStringLiteral("?")).toStdString();
}

QString cellText(const QJsonValue& value) {
    if (value.isBool()) {
        return value.toBool() ? QStringLiteral("yes") : QStringLiteral("no");
    }
    if (!value.isDouble()) {
        return value.toString(QStringLiteral("-"));
    }
    return value.toVariant().typeId() == QMetaType::Double ? QString::number(value.toDouble(), 'f', 3)
                                                           : QString::number(value.toInteger());
}

} // namespace

Records::Records(bool json, QStringList columns, Header header)
    : json_(json), columns_(std::move(columns)), header_(header) {}

Records::~Records() {
    if (header_ == Header::Names && !rows_.isEmpty()) {
        rows_.prepend(columns_);
    }
    QStringList lines(rows_.size());
    for (qsizetype column = 0; column < columns_.size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& row : std::as_const(rows_)) {
            width = std::max(width, row[column].size());
        }
        for (qsizetype row = 0; row < rows_.size(); ++row) {
            lines[row] += rows_[row][column].leftJustified(width + 2);
        }
    }
    for (const QString& line : std::as_const(lines)) {
        std::cout << printable(line.trimmed()) << '\n';
    }
    std::cout << std::flush;
}

void Records::add(const QJsonObject& record) {
    if (json_) {
        std::cout << QJsonDocument(record).toJson(QJsonDocument::Compact).constData() << '\n' << std::flush;
        return;
    }
    rows_.emplace_back();
    for (const QString& column : std::as_const(columns_)) {
        rows_.last() << cellText(record[column]);
    }
}

QJsonValue textOrNull(const std::string& text) {
    return text.empty() ? QJsonValue() : QJsonValue(QString::fromStdString(text));
}

void say(const QString& message) {
    std::cerr << printable(message) << '\n';
}

Exit complain(const Error& error, const QString& file) {
    say(file.isEmpty() ? Wording::describe(error) : file + QStringLiteral(": ") + Wording::describe(error));
    return Exit::InputFailed;
}

QStringList filesAt(const QStringList& paths) {
    QStringList files = findFiles(paths);
    if (files.isEmpty()) {
        say(Console::tr("There are no files in %1.").arg(paths.join(QStringLiteral(", "))));
    }
    return files;
}

bool makeFolder(const QString& path) {
    const bool made = QDir().mkpath(path);
    if (!made) {
        say(Console::tr("The folder %1 cannot be made.").arg(path));
    }
    return made;
}

bool wouldOverwrite(const QString& output, const QStringList& inputs) {
    const QFileInfo target(output);
    const bool clash = target.exists() &&
                       std::ranges::any_of(inputs, [&](const QString& input) { return QFileInfo(input) == target; });
    if (clash) {
        say(Console::tr("%1 is one of the inputs. Choose another name for the output.").arg(output));
    }
    return clash;
}

} // namespace arcuate::app
