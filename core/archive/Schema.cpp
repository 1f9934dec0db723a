#include "archive/Schema.h"

#include "clinical/Codes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace arcuate::schema {
namespace {

using namespace Qt::StringLiterals;

constexpr std::array statements{
    R"(CREATE TABLE images (
        arrival INTEGER PRIMARY KEY,
        hash TEXT NOT NULL UNIQUE,
        bundle TEXT NOT NULL,
        file_name TEXT NOT NULL,
        kind TEXT NOT NULL,
        issuer TEXT NOT NULL,
        patient_id TEXT NOT NULL,
        patient_name TEXT NOT NULL,
        birth_date TEXT NOT NULL,
        visit_date TEXT NOT NULL,
        age INTEGER,
        sex TEXT NOT NULL,
        eye TEXT NOT NULL,
        eye_source TEXT NOT NULL,
        title TEXT NOT NULL,
        width INTEGER NOT NULL,
        height INTEGER NOT NULL,
        frames INTEGER NOT NULL,
        pixel_aspect REAL NOT NULL,
        simulated INTEGER NOT NULL,
        chosen INTEGER NOT NULL,
        imported_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP) STRICT)",
    "CREATE INDEX images_by_bundle ON images (bundle)",
    R"(CREATE TABLE corrections (
        id INTEGER PRIMARY KEY,
        image TEXT NOT NULL REFERENCES images (hash),
        field TEXT NOT NULL,
        old_value ANY,
        new_value ANY,
        made_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP) STRICT)",
    R"(CREATE TABLE results (
        id INTEGER PRIMARY KEY,
        image TEXT NOT NULL REFERENCES images (hash),
        fellow TEXT NOT NULL,
        age INTEGER,
        sex TEXT NOT NULL,
        model TEXT NOT NULL,
        prevalence REAL NOT NULL,
        withheld TEXT,
        clarity REAL NOT NULL,
        apparent_eye TEXT NOT NULL,
        disc TEXT NOT NULL,
        votes TEXT NOT NULL,
        without_fellow TEXT NOT NULL,
        without_age_and_sex TEXT NOT NULL,
        attention TEXT NOT NULL,
        made_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP) STRICT)",
    "CREATE INDEX results_by_image ON results (image)",
};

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

    [[nodiscard]] std::optional<int> age() const {
        return row.isNull("age") ? std::nullopt : std::optional(row.value("age").toInt());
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

void create(Database& database) {
    for (const char* statement : statements) {
        database.run(QString::fromLatin1(statement));
    }
    database.run(u"PRAGMA user_version = %1"_s.arg(version));
}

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
                      .age = cells.age(),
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
    const Region& region = result.attention.region;
    const QJsonObject attention{{"region", QJsonArray{region.x, region.y, region.width, region.height}},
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
            {"disc", jsonText(QJsonObject{{"margin", toArray(disc.margin)}, {"cup", toArray(disc.cup)}})},
            {"votes", jsonText(toArray(result.votes))},
            {"without_fellow", jsonText(toArray(result.withoutFellow))},
            {"without_age_and_sex", jsonText(toArray(result.withoutAgeAndSex))},
            {"attention", jsonText(attention)}};
}

Result readResult(const QSqlQuery& row) {
    const Cells cells{row};
    const QJsonDocument attention = cells.json("attention");
    const QJsonValue region = attention["region"];
    return {.image = cells.text("image"),
            .fellow = cells.text("fellow"),
            .age = cells.age(),
            .sex = cells.coded<Sex>("sex"),
            .model = cells.text("model"),
            .prevalence = row.value("prevalence").toDouble(),
            .withheld = row.isNull("withheld") ? std::nullopt : std::optional(cells.coded<Withheld>("withheld")),
            .clarity = row.value("clarity").toDouble(),
            .apparentEye = cells.coded<Eye>("apparent_eye"),
            .disc = cells.disc(),
            .votes = cells.votes("votes"),
            .withoutFellow = cells.votes("without_fellow"),
            .withoutAgeAndSex = cells.votes("without_age_and_sex"),
            .attention = {.region = {.x = region[0].toDouble(),
                                     .y = region[1].toDouble(),
                                     .width = region[2].toDouble(),
                                     .height = region[3].toDouble()},
                          .columns = attention["columns"].toInt(),
                          .weights = fromArray<float>(attention["weights"].toArray())}};
}

} // namespace arcuate::schema
