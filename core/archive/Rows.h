#pragma once

#include "archive/Cells.h"

// How clinical values become rows and come back.
namespace arcuate::schema {

Row toRow(const Patient& patient);
Row toRow(const Image& image);
Row toRow(const Result& result);
Row toRow(const Gaze& gaze);

Patient readPatient(const Row& row);
Image readImage(const Row& row);
Result readResult(const Row& row);
Gaze readGaze(const Row& row);

/// Rows as JSON, for a record that must not change with theirs.
template <typename Value>
QString frozen(const std::vector<Value>& values) {
    QJsonArray array;
    for (const Value& value : values) {
        array.append(QJsonObject::fromVariantMap(toRow(value)));
    }
    return jsonText(array);
}

template <typename Value>
std::vector<Value> thawed(const QJsonDocument& json, Value (*read)(const Row&)) {
    std::vector<Value> values;
    for (const QJsonValue row : json.array()) {
        values.push_back(read(row.toObject().toVariantMap()));
    }
    return values;
}

/// Without its marks, which are stored by image.
QString toText(const Reading& reading);
QString toText(const Marks& marks);
QString toText(const std::map<std::string, Marks>& marks);
/// Only each image's hash and eye.
QString toText(const Case& study);

Reading readReading(const QJsonDocument& json);
Marks readMarks(const QJsonObject& json);
std::map<std::string, Marks> readAllMarks(const QJsonDocument& json);
Case readEyes(const QJsonDocument& json);

} // namespace arcuate::schema
