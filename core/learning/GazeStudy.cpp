#include "learning/GazeStudy.h"

#include "files/Files.h"
#include "learning/Json.h"

#include <QElapsedTimer>
#include <QJsonDocument>

#include <ranges>

namespace arcuate {
namespace {

using namespace Qt::StringLiterals;

struct Row {
    QString name;
    ReportVariant variant;
};

std::vector<Row> rowsOfTable() {
    constexpr ReportKind foi = ReportKind::Foi;
    std::vector<Row> rows{{u"control"_s, {}},
                          {u"fixated-patches"_s, {.kind = ReportKind::Fixated}},
                          {u"painted-heatmap"_s, {.kind = ReportKind::Painted}},
                          {u"foi"_s, {.kind = foi}},
                          {u"foi-no-jitter"_s, {.kind = foi, .changes = {.jitter = false}}},
                          {u"foi-no-field"_s, {.kind = foi, .changes = {.receptiveField = false}}},
                          {u"foi-neither"_s, {.kind = foi, .changes = {.jitter = false, .receptiveField = false}}},
                          {u"foi-worst-scanpath"_s, {.kind = foi, .worstScanpath = true}}};
    for (const double weight : {0.01, defaultGazeWeight, 0.2, 0.5}) {
        rows.push_back({u"oga-%1"_s.arg(weight), {.kind = ReportKind::Oga, .gazeWeight = weight}});
    }
    return rows;
}

double crossEntropy(const Prediction& prediction) {
    const double probability = std::clamp(prediction.probability, 1e-7, 1 - 1e-7);
    return -std::lerp(std::log(1 - probability), std::log(probability), prediction.label);
}

/// As in the supplement, of the network's own probabilities.
Outcome<QJsonObject> measureFold(const ReportCorpus& corpus, const ModelFile& model, int fold) {
    Evaluation pooled;
    for (const std::size_t source : corpus.sources().measured()) {
        const auto evaluation = corpus.sources().evaluate(corpus.judgeWith(model), source, fold);
        if (!evaluation) {
            return std::unexpected(evaluation.error());
        }
        pooled.add(*evaluation);
    }
    const std::vector<Prediction> scored = pooled.scored();
    const Metrics metrics = measure(scored);
    return QJsonObject{
        {"loss", valueOrNull(meanOf(scored | std::views::transform(crossEntropy) | std::ranges::to<std::vector>()))},
        {"f1", valueOrNull(metrics.f1)},
        {"accuracy", valueOrNull(metrics.accuracy)},
        {"auroc", valueOrNull(metrics.auroc)},
        {"parameters", static_cast<qint64>(model.network.parameterCount())}};
}

Outcome<QJsonObject> runFold(const ReportCorpus& corpus, const ReportVariant& variant, int fold, const QString& path) {
    return corpus.plan({.holdout = fold}, variant).and_then([&](const ReportCorpus::Run& run) -> Outcome<QJsonObject> {
        if (const auto kept = QJsonDocument::fromJson(readFile(path).value_or(QByteArray()));
            kept["settings"] == run.settings) {
            return kept.object();
        }
        // A run that was cut short starts again, so that its time is that of a whole run.
        removeCheckpoint(path);
        QElapsedTimer clock;
        clock.start();
        const auto model = corpus.train(run, path);
        const double seconds = static_cast<double>(clock.elapsed()) / 1000;
        removeCheckpoint(path);
        return model.and_then([&](const ModelFile& trained) { return measureFold(corpus, trained, fold); })
            .and_then([&](QJsonObject figures) {
                figures["seconds"] = seconds;
                figures["settings"] = run.settings;
                return writeFile(path, QJsonDocument(figures).toJson()).transform([&] { return figures; });
            });
    });
}

QJsonObject summarise(const QString& name, const QList<QJsonObject>& folds) {
    QJsonObject record{{"model", name}, {"folds", folds.size()}};
    for (const QString& field : {u"loss"_s, u"f1"_s, u"accuracy"_s, u"auroc"_s, u"seconds"_s, u"parameters"_s}) {
        std::vector<double> values;
        for (const QJsonObject& fold : folds) {
            if (fold[field].isDouble()) {
                values.push_back(fold[field].toDouble());
            }
        }
        const std::optional<double> mean = meanOf(values);
        const double squares = std::ranges::fold_left(
            values, 0.0, [&](double sum, double value) { return sum + std::pow(value - mean.value_or(0), 2); });
        record[field] = valueOrNull(mean);
        record[field + u"_sd"] =
            values.size() > 1 ? QJsonValue(std::sqrt(squares / static_cast<double>(values.size() - 1))) : QJsonValue();
    }
    record["parameters"] = qRound64(record.value("parameters").toDouble());
    return record;
}

} // namespace

Outcome<QList<QJsonObject>> studyGaze(const ReportCorpus& corpus, const QDir& folder) {
    if (corpus.sources().folds().size() < 3) {
        return fail(Fault::TooFewFolds);
    }
    if (!corpus.hasGaze()) {
        return fail(Fault::NoGaze);
    }
    QList<QJsonObject> records;
    for (const auto& [name, variant] : rowsOfTable()) {
        QList<QJsonObject> folds;
        for (const int fold : corpus.sources().folds()) {
            const auto figures =
                runFold(corpus, variant, fold, folder.filePath(u"%1-fold-%2.json"_s.arg(name).arg(fold)));
            if (!figures) {
                return std::unexpected(figures.error());
            }
            folds << *figures;
        }
        records << summarise(name, folds);
    }
    return records;
}

} // namespace arcuate
