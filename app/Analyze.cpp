#include "Output.h"

#include "analysis/FileCases.h"
#include "clinical/Codes.h"
#include "wording/Wording.h"

#include <QJsonArray>

namespace arcuate::app {
namespace {

QJsonObject failure(const QString& file, const Error& error) {
    QJsonObject record{{"file", file}, {"status", "failed"}, {"reason", Wording::describe(error)}};
    for (const char* unknown : {"eye", "kind", "model", "prevalence", "probability", "votes", "fellow", "vcdr"}) {
        record.insert(QLatin1StringView(unknown), QJsonValue());
    }
    return record;
}

QJsonObject describe(const FileCase& found, std::size_t index, const Result& result,
                     std::optional<std::size_t> fellow) {
    const Image& image = found.study.images[index];
    const auto ifScored = [&](const QJsonValue& value) { return result.withheld ? QJsonValue() : value; };
    return {{"file", found.files[static_cast<qsizetype>(index)]},
            {"eye", textOrNull(code(image.eye))},
            {"kind", textOrNull(code(image.kind))},
            {"status", textOrNull(code(result.status()))},
            {"reason", valueOrNull(result.withheld.transform(qOverload<Withheld>(Wording::describe)))},
            {"model", ifScored(textOrNull(result.model))},
            {"prevalence", ifScored(result.prevalence)},
            {"probability", valueOrNull(result.probability())},
            {"votes", ifScored(QJsonArray::fromVariantList({result.votes.begin(), result.votes.end()}))},
            {"fellow", fellow ? QJsonValue(found.files[static_cast<qsizetype>(*fellow)]) : QJsonValue()},
            {"vcdr", QJsonValue()},
            {"simulated", image.simulated}};
}

} // namespace

Exit runAnalyze(const Arguments& arguments) {
    const auto analyser = Analyser::load(arguments.analysis);
    if (!analyser) {
        return complain(analyser.error());
    }
    Exit status = Exit::Done;
    Records records(arguments.json, {"file", "eye", "kind", "status", "probability", "reason"});
    const auto reject = [&](const QString& file, const Error& error) {
        if (error.isSkip()) {
            complain(error, file);
        } else {
            records.add(failure(file, error));
            status = Exit::InputFailed;
        }
    };
    const auto take = [&](const FileCase& found) {
        const auto results = analyser->analyse(found.study, found.prepared);
        if (!results) {
            std::ranges::for_each(found.files, [&](const QString& file) { reject(file, results.error()); });
            return;
        }
        const auto fellows = findFellows(found.study, *results);
        for (std::size_t index = 0; index < results->size(); ++index) {
            records.add(describe(found, index, (*results)[index], fellows[index]));
        }
    };
    forEachFileCase(filesAt(arguments.paths), *analyser, take, reject);
    return status;
}

} // namespace arcuate::app
