#include "archive/Cells.h"

namespace arcuate::schema {

QJsonArray toArray(const std::vector<Point>& points) {
    QJsonArray array;
    for (const Point& point : points) {
        array.append(QJsonArray{point.x, point.y});
    }
    return array;
}

std::vector<Point> readPoints(const QJsonValue& array) {
    std::vector<Point> points;
    for (const QJsonValue point : array.toArray()) {
        points.push_back({.x = point[0].toDouble(), .y = point[1].toDouble()});
    }
    return points;
}

QJsonArray toArray(const Region& region) {
    return {region.x, region.y, region.width, region.height};
}

Region readRegion(const QJsonValue& array) {
    return {.x = array[0].toDouble(),
            .y = array[1].toDouble(),
            .width = array[2].toDouble(),
            .height = array[3].toDouble()};
}

QJsonObject toObject(const std::optional<Disc>& disc) {
    return disc ? QJsonObject{{"margin", toArray(disc->margin)}, {"cup", toArray(disc->cup)}} : QJsonObject();
}

std::optional<Disc> readDisc(const QJsonObject& outlines) {
    const Disc disc{.margin = readPoints(outlines["margin"]), .cup = readPoints(outlines["cup"])};
    return disc.margin.empty() ? std::nullopt : std::optional(disc);
}

QJsonDocument Cells::json(const char* column) const {
    const QJsonDocument document = QJsonDocument::fromJson((*this)[column].toByteArray());
    if (document.isNull()) {
        throw Refusal(fail(Fault::ArchiveDamaged, column));
    }
    return document;
}

} // namespace arcuate::schema
