#include "Output.h"

#include "clinical/Codes.h"
#include "wording/Wording.h"

#include "dicom/Dicom.h"
#include "intake/Inputs.h"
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
                       {"lossy", image.lossy},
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

Exit printHeaders(const Arguments& arguments) {
    Exit status = Exit::Done;
    for (const QString& file : filesAt(arguments.paths)) {
        const auto attributes = readInput(file).and_then([](const QByteArray& bytes) {
            return dicom::startsLikeDicom(bytes) ? dicom::listAttributes(bytes) : fail(Fault::NotDicom);
        });
        if (!attributes) {
            status = complain(attributes.error(), file);
            continue;
        }
        if (!arguments.json) {
            say(file);
        }
        Records records(arguments.json, {"tag", "vr", "name", "value"});
        for (const auto& [depth, tag, name, representation, value] : *attributes) {
            records.add({{"file", file},
                         {"depth", depth},
                         {"tag", arguments.json ? tag : QString(depth, u'>') + tag},
                         {"vr", representation},
                         {"name", name},
                         {"value", value}});
        }
    }
    return status;
}

} // namespace

Exit runInspect(const Arguments& arguments) {
    if (arguments.header) {
        return printHeaders(arguments);
    }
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
