#include "archive/Rows.h"

namespace arcuate::schema {
namespace {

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

using schema::toArray;

QString sheetText(const std::optional<Sheet>& sheet) {
    return jsonText(sheet ? QJsonObject{{"layout", QString::fromStdString(sheet->layout)},
                                        {"region", toArray(sheet->region)},
                                        {"eye", QString::fromStdString(code(sheet->eye))}}
                          : QJsonObject());
}

Votes readVotes(const QJsonDocument& json) {
    return fromArray<double>(json.array());
}

std::optional<Sheet> readSheet(const QJsonDocument& fields) {
    return fromCode<Eye>(fields["eye"].toString().toStdString()).transform([&](Eye eye) {
        return Sheet{
            .layout = fields["layout"].toString().toStdString(), .region = readRegion(fields["region"]), .eye = eye};
    });
}

} // namespace

Row toRow(const Patient& patient) {
    return {{"issuer", text(patient.issuer)},
            {"patient_id", text(patient.id)},
            {"patient_name", text(patient.name)},
            {"birth_date", text(isoDate(patient.birthDate))}};
}

Patient readPatient(const Row& row) {
    const Cells cells{row};
    return {.issuer = cells.text("issuer"),
            .id = cells.text("patient_id"),
            .name = cells.text("patient_name"),
            .birthDate = parseDate(cells.text("birth_date"))};
}

Row toRow(const Image& image) {
    const Visit& visit = image.visit;
    Row row{{"hash", text(image.hash)},
            {"bundle", text(image.bundle)},
            {"uid", text(image.uid)},
            {"file_name", text(image.fileName)},
            {"kind", text(code(image.kind))},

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
            {"lossy", image.lossy},
            {"own_export", image.ownExport},
            {"device", text(image.device)},
            {"width_mm", nullable(image.widthMm)},
            {"chosen", image.chosen}};
    row.insert(toRow(visit.patient));
    return row;
}

Image readImage(const Row& row) {
    const Cells cells{row};
    return {.hash = cells.text("hash"),
            .fileName = cells.text("file_name"),
            .kind = cells.coded<ImageKind>("kind"),
            .visit = {.patient = readPatient(row),
                      .date = parseDate(cells.text("visit_date")),
                      .age = cells.optional<int>("age"),
                      .sex = cells.coded<Sex>("sex")},
            .bundle = cells.text("bundle"),
            .uid = cells.text("uid"),
            .eye = cells.coded<Eye>("eye"),
            .eyeSource = cells.coded<EyeSource>("eye_source"),
            .title = cells.text("title"),
            .device = cells.text("device"),
            .width = cells["width"].toInt(),
            .height = cells["height"].toInt(),
            .frames = cells["frames"].toInt(),
            .pixelAspect = cells["pixel_aspect"].toDouble(),
            .widthMm = cells.optional<double>("width_mm"),
            .simulated = cells["simulated"].toBool(),
            .lossy = cells["lossy"].toBool(),
            .ownExport = cells["own_export"].toBool(),
            .chosen = cells["chosen"].toBool()};
}

Row toRow(const Result& result) {
    const QJsonObject attention{{"region", toArray(result.attention.region)},
                                {"columns", result.attention.columns},
                                {"weights", toArray(result.attention.weights)}};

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
            {"disc", jsonText(toObject(result.disc))},
            {"votes", jsonText(toArray(result.votes))},
            {"without_fellow", jsonText(toArray(result.withoutFellow))},
            {"without_age_and_sex", jsonText(toArray(result.withoutAgeAndSex))},
            {"attention", jsonText(attention)}};
}

Result readResult(const Row& row) {
    const Cells cells{row};
    const QJsonDocument attention = cells.json("attention");
    return {.image = cells.text("image"),
            .fellow = cells.text("fellow"),
            .age = cells.optional<int>("age"),
            .sex = cells.coded<Sex>("sex"),
            .model = cells.text("model"),
            .prevalence = cells["prevalence"].toDouble(),
            .withheld = cells["withheld"].isNull() ? std::nullopt : std::optional(cells.coded<Withheld>("withheld")),
            .clarity = cells["clarity"].toDouble(),
            .apparentEye = cells.coded<Eye>("apparent_eye"),
            .sheet = readSheet(cells.json("sheet")),
            .starter = cells.optional<int>("starter_checks").transform([](int checks) { return Starter{checks}; }),
            .disc = readDisc(cells.json("disc").object()),
            .votes = readVotes(cells.json("votes")),
            .withoutFellow = readVotes(cells.json("without_fellow")),
            .withoutAgeAndSex = readVotes(cells.json("without_age_and_sex")),
            .attention = {.region = readRegion(attention["region"]),
                          .columns = attention["columns"].toInt(),
                          .weights = fromArray<float>(attention["weights"].toArray())}};
}

Row toRow(const Gaze& gaze) {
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

Gaze readGaze(const Row& row) {
    const Cells cells{row};
    Scanpath scanpath;
    for (const QJsonValue each : cells.json("scanpath").array()) {
        scanpath.push_back({{each[0].toDouble(), each[1].toDouble()}, each[2].toDouble(), each[3].toDouble()});
    }
    return {.id = cells["id"].toLongLong(),
            .image = cells.text("image"),
            .frame = cells["frame"].toInt(),
            .reader = cells.text("reader"),
            .expertise = cells.coded<Expertise>("expertise"),
            .source = cells.coded<GazeSource>("source"),
            .scanpath = scanpath,
            .origin = cells.text("origin"),
            .originDigest = cells.text("origin_digest"),
            .reference = readSheet(cells.json("reference"))};
}

} // namespace arcuate::schema
