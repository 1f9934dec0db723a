#include "archive/Rows.h"

namespace arcuate::schema {
namespace {

template <typename Value>
QJsonValue toJson(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        return toJson(code(value));
    } else if constexpr (std::is_same_v<Value, std::string>) {
        return QString::fromStdString(value);
    } else {
        return value;
    }
}

template <typename Value>
QJsonValue toJson(const std::optional<Value>& value) {
    return value ? toJson(*value) : QJsonValue();
}

template <typename Key, typename Value>
QJsonValue toJson(const std::map<Key, Value>& entries) {
    QJsonObject object;
    for (const auto& [key, value] : entries) {
        object[toJson(key).toString()] = toJson(value);
    }
    return object;
}

template <typename Value>
void take(const QJsonValue& json, Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        value = decoded<Value>(json.toString());
    } else if constexpr (std::is_same_v<Value, std::string>) {
        value = json.toString().toStdString();
    } else {
        value = json.toDouble();
    }
}

template <typename Value>
void take(const QJsonValue& json, std::optional<Value>& value) {
    if (json.isString()) {
        take(json, value.emplace());
    }
}

template <typename Key, typename Value>
void take(const QJsonValue& json, std::map<Key, Value>& entries) {
    for (const QString& key : json.toObject().keys()) {
        take(json[key], entries[decoded<Key>(key)]);
    }
}

/// The one list of a reading's fields, for writing and for reading.
void forEachField(auto& reading, const auto& visit) {
    for (const Eye eye : bothEyes) {
        const QString side = toJson(eye).toString() + u'_';
        visit(side + u"impression", reading.of(eye).impression);
        visit(side + u"findings", reading.of(eye).findings);
        visit(side + u"values", reading.of(eye).values);
        visit(side + u"answers", reading.of(eye).answers);
        visit(side + u"treatment", reading.of(eye).treatment);
    }
    visit("instruments", reading.instruments);
    visit("comment", reading.comment);
    visit("plan", reading.plan);
    visit("recall", reading.recall);
    visit("addendum", reading.addendum);
}

QJsonObject marksJson(const Marks& marks) {
    QJsonArray annotations;
    for (const auto& [kind, frame, points, words] : marks.annotations) {
        annotations.append(QJsonObject{
            {"kind", toJson(kind)}, {"frame", frame}, {"points", toArray(points)}, {"text", toJson(words)}});
    }
    return {{"annotations", annotations}, {"disc", toObject(marks.disc)}};
}

} // namespace

QString toText(const Reading& reading) {
    QJsonObject json;
    forEachField(reading, [&](const QString& name, const auto& field) { json[name] = toJson(field); });
    return jsonText(json);
}

Reading readReading(const QJsonDocument& json) {
    Reading reading;
    forEachField(reading, [&](const QString& name, auto& field) { take(json[name], field); });
    return reading;
}

QString toText(const Marks& marks) {
    return jsonText(marksJson(marks));
}

Marks readMarks(const QJsonObject& json) {
    Marks marks{.disc = readDisc(json["disc"].toObject())};
    for (const QJsonValue each : json["annotations"].toArray()) {
        marks.annotations.push_back({.kind = decoded<Annotation::Kind>(each["kind"].toString()),
                                     .frame = each["frame"].toInt(),
                                     .points = readPoints(each["points"]),
                                     .text = each["text"].toString().toStdString()});
    }
    return marks;
}

QString toText(const std::map<std::string, Marks>& marks) {
    QJsonObject json;
    for (const auto& [image, each] : marks) {
        json[QString::fromStdString(image)] = marksJson(each);
    }
    return jsonText(json);
}

std::map<std::string, Marks> readAllMarks(const QJsonDocument& json) {
    std::map<std::string, Marks> marks;
    for (const QString& image : json.object().keys()) {
        marks[image.toStdString()] = readMarks(json[image].toObject());
    }
    return marks;
}

QString toText(const Case& study) {
    QJsonArray images;
    for (const Image& image : study.images) {
        images.append(QJsonObject{{"hash", toJson(image.hash)}, {"eye", toJson(image.eye)}});
    }
    return jsonText(images);
}

Case readEyes(const QJsonDocument& json) {
    Case study;
    for (const QJsonValue each : json.array()) {
        study.images.push_back(
            {.hash = each["hash"].toString().toStdString(), .eye = decoded<Eye>(each["eye"].toString())});
    }
    return study;
}

} // namespace arcuate::schema
