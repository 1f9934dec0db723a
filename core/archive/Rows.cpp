#include "archive/Schema.h"

#include "clinical/Codes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace arcuate::schema {
namespace {

using namespace Qt::StringLiterals;

/// Qt would bind a null string as NULL.
QVariant text(const std::string& value) {
    return value.empty() ? u""_s : QString::fromStdString(value);
}

QVariant nullable(std::optional<int> value) {
    return value ? QVariant(*value) : QVariant();
}

template <typename Number>
QJsonArray toArray(const std::vector<Number>& numbers) {
    QJsonArray array;
    std::ranges::copy(numbers, std::back_inserter(array));
    return array;
}

template <typename Number>
std::vector<Number> fromArray(const QJsonArray& array) {
    std::vector<Number> numbers;
    for (const auto& value : array) {
        numbers.push_back(static_cast<Number>(value.toDouble()));
    }
    return numbers;
}

QString jsonText(const auto& value) {
    return QString::fromUtf8(QJsonDocument(value).toJson(QJsonDocument::Compact));
}

QJsonArray toArray(const Outline& outline) {
    QJsonArray array;
    for (const Point& point : outline) {
        array.append(QJsonArray{point.x, point.y});
    }
    return array;
}

Outline readOutline(const QJsonValue& array) {
    Outline outline;
    for (const QJsonValue point : array.toArray()) {
        outline.push_back({.x = point[0].toDouble(), .y = point[1].toDouble()});
    }
    return outline;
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

QString sheetText(const std::optional<Sheet>& sheet) {
    return jsonText(sheet ? QJsonObject{{"layout", QString::fromStdString(sheet->layout)},
                                        {"region", toArray(sheet->region)},
                                        {"eye", QString::fromStdString(code(sheet->eye))}}
                          : QJsonObject());
}

struct Cells {
    const QSqlQuery& row;

    [[nodiscard]] std::string text(const char* column) const { return row.value(column).toString().toStdString(); }

    [[nodiscard]] QJsonDocument json(const char* column) const {
        return QJsonDocument::fromJson(row.value(column).toByteArray());
    }

    [[nodiscard]] Votes votes(const char* column) const { return fromArray<double>(json(column).array()); }

    [[nodiscard]] std::optional<Disc> disc() const {
        const QJsonDocument outlines = json("disc");
        const Disc disc{.margin = readOutline(outlines["margin"]), .cup = readOutline(outlines["cup"])};
        return disc.margin.empty() ? std::nullopt : std::optional(disc);
    }

    [[nodiscard]] std::optional<Sheet> sheet(const char* column) const {
        const QJsonDocument fields = json(column);
        return fromCode<Eye>(fields["eye"].toString().toStdString()).transform([&](Eye eye) {
            return Sheet{.layout = fields["layout"].toString().toStdString(),
                         .region = readRegion(fields["region"]),
                         .eye = eye};
        });
    }
    [[nodiscard]] std::optional<int> number(const char* column) const {
        return row.isNull(column) ? std::nullopt : std::optional(row.value(column).toInt());
    }
    template <typename Enum>
    [[nodiscard]] Enum coded(const char* column) const {
        const auto value = fromCode<Enum>(text(column));
        if (!value) {
            throw std::runtime_error(std::string("it holds an unknown ") + column);
        }
        return *value;
    }
};

} // namespace

QVariantMap toRow(const Image& image) {
    const Visit& visit = image.visit;
    return {{"hash", text(image.hash)},
            {"bundle", text(image.bundle)},
            {"file_name", text(image.fileName)},
            {"kind", text(code(image.kind))},
            {"issuer", text(visit.patient.issuer)},
            {"patient_id", text(visit.patient.id)},
            {"patient_name", text(visit.patient.name)},
            {"birth_date", text(isoDate(visit.patient.birthDate))},
            {"visit_date", text(isoDate(visit.date))},
            {"age", nullable(visit.age)},
            {"sex", text(code(visit.sex))},
            {"eye", text(code(image.eye))},
            {"eye_source", text(code(image.eyeSource))},
            {"title", text(image.title)},
            {"width", image.width},
            {"height", image.height},
            {"frames", image.frames},
            {"pixel_aspect", image.pixelAspect},
            {"simulated", image.simulated},
            {"chosen", image.chosen}};
}

Image readImage(const QSqlQuery& row) {
    const Cells cells{row};
    return {.hash = cells.text("hash"),
            .fileName = cells.text("file_name"),
            .kind = cells.coded<ImageKind>("kind"),
            .visit = {.patient = {.issuer = cells.text("issuer"),
                                  .id = cells.text("patient_id"),
                                  .name = cells.text("patient_name"),
                                  .birthDate = parseDate(cells.text("birth_date"))},
                      .date = parseDate(cells.text("visit_date")),
                      .age = cells.number("age"),
                      .sex = cells.coded<Sex>("sex")},
            .bundle = cells.text("bundle"),
            .eye = cells.coded<Eye>("eye"),
            .eyeSource = cells.coded<EyeSource>("eye_source"),
            .title = cells.text("title"),
            .width = row.value("width").toInt(),
            .height = row.value("height").toInt(),
            .frames = row.value("frames").toInt(),
            .pixelAspect = row.value("pixel_aspect").toDouble(),
            .simulated = row.value("simulated").toBool(),
            .chosen = row.value("chosen").toBool()};
}

QVariantMap toRow(const Result& result) {
    const QJsonObject attention{{"region", toArray(result.attention.region)},
                                {"columns", result.attention.columns},
                                {"weights", toArray(result.attention.weights)}};
    const Disc disc = result.disc.value_or(Disc());
    return {{"image", text(result.image)},
            {"fellow", text(result.fellow)},
            {"age", nullable(result.age)},
            {"sex", text(code(result.sex))},
            {"model", text(result.model)},
            {"prevalence", result.prevalence},
            {"withheld", result.withheld ? text(code(*result.withheld)) : QVariant()},
            {"clarity", result.clarity},
            {"apparent_eye", text(code(result.apparentEye))},
            {"sheet", sheetText(result.sheet)},
            {"starter_checks",
             nullable(result.starter.transform([](Starter starter) { return starter.realReportsChecked; }))},
            {"disc", jsonText(QJsonObject{{"margin", toArray(disc.margin)}, {"cup", toArray(disc.cup)}})},
            {"votes", jsonText(toArray(result.votes))},
            {"without_fellow", jsonText(toArray(result.withoutFellow))},
            {"without_age_and_sex", jsonText(toArray(result.withoutAgeAndSex))},
            {"attention", jsonText(attention)}};
}

Result readResult(const QSqlQuery& row) {
    const Cells cells{row};
    const QJsonDocument attention = cells.json("attention");
    return {.image = cells.text("image"),
            .fellow = cells.text("fellow"),
            .age = cells.number("age"),
            .sex = cells.coded<Sex>("sex"),
            .model = cells.text("model"),
            .prevalence = row.value("prevalence").toDouble(),
            .withheld = row.isNull("withheld") ? std::nullopt : std::optional(cells.coded<Withheld>("withheld")),
            .clarity = row.value("clarity").toDouble(),
            .apparentEye = cells.coded<Eye>("apparent_eye"),
            .sheet = cells.sheet("sheet"),
            .starter = cells.number("starter_checks").transform([](int checks) { return Starter{checks}; }),
            .disc = cells.disc(),
            .votes = cells.votes("votes"),
            .withoutFellow = cells.votes("without_fellow"),
            .withoutAgeAndSex = cells.votes("without_age_and_sex"),
            .attention = {.region = readRegion(attention["region"]),
                          .columns = attention["columns"].toInt(),
                          .weights = fromArray<float>(attention["weights"].toArray())}};
}

QVariantMap toRow(const Gaze& gaze) {
    QJsonArray scanpath;
    for (const auto& [place, startMs, durationMs] : gaze.scanpath) {
        scanpath.append(QJsonArray{place.x, place.y, startMs, durationMs});
    }
    return {{"image", text(gaze.image)},
            {"frame", gaze.frame},
            {"reader", text(gaze.reader)},
            {"expertise", text(code(gaze.expertise))},
            {"source", text(code(gaze.source))},
            {"reference", sheetText(gaze.reference)},
            {"scanpath", jsonText(scanpath)},
            {"origin", text(gaze.origin)},
            {"origin_digest", text(gaze.originDigest)}};
}

Gaze readGaze(const QSqlQuery& row) {
    const Cells cells{row};
    Scanpath scanpath;
    for (const QJsonValue each : cells.json("scanpath").array()) {
        scanpath.push_back({{each[0].toDouble(), each[1].toDouble()}, each[2].toDouble(), each[3].toDouble()});
    }
    return {.id = row.value("id").toLongLong(),
            .image = cells.text("image"),
            .frame = row.value("frame").toInt(),
            .reader = cells.text("reader"),
            .expertise = cells.coded<Expertise>("expertise"),
            .source = cells.coded<GazeSource>("source"),
            .scanpath = scanpath,
            .origin = cells.text("origin"),
            .originDigest = cells.text("origin_digest"),
            .reference = cells.sheet("reference")};
}

} // namespace arcuate::schema
