#include "Output.h"

#include "clinical/Codes.h"
#include "wording/Wording.h"

#include <QtConcurrentMap>

namespace arcuate::app {
namespace {

QJsonObject inspect(const QString& file) {
    const auto examined = examineFile(file);
    const Image image = examined ? examined->image : Image();
    const Visit& visit = image.visit;
    QJsonObject record{{"kind", textOrNull(code(image.kind))},
                       {"patient_id", textOrNull(visit.patient.id)},
                       {"patient_name", textOrNull(visit.patient.name)},
                       {"birth_date", textOrNull(isoDate(visit.patient.birthDate))},
                       {"date", textOrNull(isoDate(visit.date))},
                       {"age", valueOrNull(visit.age)},
                       {"sex", textOrNull(code(visit.sex))},
                       {"eye", textOrNull(code(image.eye))},
                       {"eye_source", image.eye == Eye::Unknown ? QJsonValue() : textOrNull(code(image.eyeSource))},
                       {"width", image.width},
                       {"height", image.height},
                       {"frames", image.frames},
                       {"simulated", image.simulated},
                       {"status", "ok"},
                       {"reason", QJsonValue()}};
    if (!examined) {
        for (auto&& field : record) {
            field = QJsonValue();
        }
        record["status"] = examined.error().isSkip() ? "skipped" : "failed";
        record["reason"] = Wording::describe(examined.error());
    }
    record["file"] = file;
    return record;
}

} // namespace

Exit runInspect(const Arguments& arguments) {
    Exit status = Exit::Done;
    Records records(arguments.json,
                    {"file", "status", "kind", "patient_id", "patient_name", "age", "sex", "eye", "frames", "reason"});
    const QStringList files = filesAt(arguments.paths);
    const QFuture<QJsonObject> inspected = QtConcurrent::mapped(files, inspect);
    for (const QJsonObject& record : inspected) {
        records.add(record);
        if (record["status"] == "failed") {
            status = Exit::InputFailed;
        }
    }
    return status;
}

} // namespace arcuate::app
