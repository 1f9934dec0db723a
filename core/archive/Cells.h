#pragma once

#include "archive/Transaction.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

// The values that rows are made of.
namespace arcuate::schema {

inline QVariant text(const std::string& value) {
    return Bound(value).value;
}

template <typename Number>
QVariant nullable(std::optional<Number> value) {
    return value ? QVariant(*value) : QVariant();
}

QString jsonText(const auto& value) {
    return QString::fromUtf8(QJsonDocument(value).toJson(QJsonDocument::Compact));
}

QJsonArray toArray(const std::vector<Point>& points);
std::vector<Point> readPoints(const QJsonValue& array);

QJsonArray toArray(const Region& region);
Region readRegion(const QJsonValue& array);
QJsonObject toObject(const std::optional<Disc>& disc);
std::optional<Disc> readDisc(const QJsonObject& outlines);

template <typename Enum>
Enum decoded(const QString& name) {
    const auto value = fromCode<Enum>(name.toStdString());
    if (!value) {
        throw Refusal(fail(Fault::ArchiveDamaged, name.toStdString()));
    }
    return *value;
}

struct Cells {
    const Row& row;

    [[nodiscard]] QVariant operator[](const char* column) const { return row.value(QLatin1StringView(column)); }
    [[nodiscard]] std::string text(const char* column) const { return (*this)[column].toString().toStdString(); }
    [[nodiscard]] std::int64_t number(const char* column) const { return (*this)[column].toLongLong(); }
    [[nodiscard]] Moment moment(const char* column) const { return Moment(std::chrono::seconds(number(column))); }
    [[nodiscard]] QJsonDocument json(const char* column) const;

    template <typename Number>
    [[nodiscard]] std::optional<Number> optional(const char* column) const {
        return (*this)[column].isNull() ? std::nullopt : std::optional((*this)[column].value<Number>());
    }

    template <typename Enum>
    [[nodiscard]] Enum coded(const char* column) const {
        return decoded<Enum>((*this)[column].toString());
    }
};

} // namespace arcuate::schema
