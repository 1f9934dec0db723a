#include "learning/Evidence.h"

#include "clinical/Codes.h"
#include "clinical/Quantile.h"
#include "learning/Json.h"

#include <QJsonArray>

#include <map>
#include <ranges>

namespace arcuate {
namespace {

using Answers = std::span<const Answer>;

/// A value of an answer, or nothing where it does not apply.
using Reading = std::function<std::optional<double>(const Answer&)>;

std::vector<double> collect(Answers answers, const Reading& read) {
    std::vector<double> values;
    for (const Answer& answer : answers) {
        if (const std::optional<double> value = read(answer)) {
            values.push_back(*value);
        }
    }
    return values;
}

QJsonValue meanOrNull(const std::vector<double>& values) {
    return valueOrNull(meanOf(values));
}

qint64 countOf(const auto& values) {
    return std::ssize(values);
}

std::vector<QString> groupsOf(const ManifestRow& row) {
    std::vector<QString> groups;
    if (row.sex != Sex::Unknown) {
        groups.emplace_back(row.sex == Sex::Female ? "sex: female" : "sex: male");
    }
    if (row.age && *row.age >= 50) {
        groups.emplace_back(*row.age < 65 ? "age: 50 to 64" : "age: 65 or more");
    } else if (row.age) {
        groups.emplace_back("age: 49 or less");
    }
    if (row.myopic) {
        groups.emplace_back(*row.myopic ? "myopia: noted" : "myopia: not noted");
    }
    return groups;
}

QJsonArray subgroups(Answers answers) {
    std::map<QString, std::vector<Prediction>> members;
    for (const Answer& answer : answers) {
        for (const QString& group : answer.row.isSuspect() ? std::vector<QString>() : groupsOf(answer.row)) {
            members[group].push_back(answer.prediction());
        }
    }
    QJsonArray records;
    for (const auto& [group, predictions] : members) {
        QJsonObject record = measureWithIntervals(predictions);
        record["group"] = group;
        records << record;
    }
    return records;
}

QJsonObject voteErrors(Answers answers, bool split) {
    const auto errors = collect(answers, [&](const Answer& answer) -> std::optional<double> {
        if (answer.result.withheld || answer.row.isSuspect() || isSplit(answer.result.votes) != split) {
            return std::nullopt;
        }
        return answer.prediction().isPositive() != answer.prediction().isGlaucoma();
    });
    return {{"n", countOf(errors)}, {"error_rate", meanOrNull(errors)}};
}

/// Against the graders' ratio, where that lies in a range.
QJsonObject ratioErrors(Answers answers, double from, double below) {
    auto errors = collect(answers, [&](const Answer& answer) -> std::optional<double> {
        const std::optional<double> truth = answer.row.ratio;
        if (!answer.result.disc || !truth || *truth < from || *truth >= below) {
            return std::nullopt;
        }
        return answer.result.disc->verticalRatio() - *truth;
    });
    QJsonObject fields{{"n", countOf(errors)}, {"bias", meanOrNull(errors)}};
    std::ranges::transform(errors, errors.begin(), [](double error) { return std::abs(error); });
    fields["mean_error"] = meanOrNull(errors);
    return fields;
}

QJsonValue ratioQuartiles(Answers answers, bool glaucoma) {
    const auto ratios = collect(answers, [&](const Answer& answer) {
        const bool belongs = !answer.row.isSuspect() && answer.prediction().isGlaucoma() == glaucoma;
        return belongs ? answer.result.disc.transform(&Disc::verticalRatio) : std::nullopt;
    });
    return ratios.empty() ? QJsonValue()
                          : QJsonArray{quantile(ratios, 0.25), quantile(ratios, 0.5), quantile(ratios, 0.75)};
}

QJsonObject ratios(Answers answers) {
    QJsonObject fields = ratioErrors(answers, 0, 2);
    fields["by_cup_size"] = QJsonObject{{"under 0.5", ratioErrors(answers, 0, 0.5)},
                                        {"0.5 to 0.7", ratioErrors(answers, 0.5, 0.7)},
                                        {"0.7 or more", ratioErrors(answers, 0.7, 2)}};
    fields["quartiles_without_glaucoma"] = ratioQuartiles(answers, false);
    fields["quartiles_with_glaucoma"] = ratioQuartiles(answers, true);
    return fields;
}

QJsonObject eyes(Answers answers) {
    const auto count = [&](auto holds) {
        return static_cast<qint64>(std::ranges::count_if(answers, [&](const Answer& answer) {
            return isOneEye(answer.row.eye) && !answer.result.withheld && holds(answer.result, answer.row.eye);
        }));
    };
    return {{"agrees", count([](const Result& result, Eye eye) { return result.apparentEye == eye; })},
            {"in_doubt", count([](const Result& result, Eye) { return result.apparentEye == Eye::Unknown; })},
            {"contradicts", count([](const Result& result, Eye eye) { return result.contradicts(eye); })}};
}

QJsonObject reasons(Answers answers) {
    QJsonObject counts;
    for (const Answer& answer : answers) {
        if (answer.result.withheld && !answer.row.isSuspect()) {
            QJsonValueRef count = counts[QString::fromStdString(code(*answer.result.withheld))];
            count = count.toInt() + 1;
        }
    }
    return counts;
}

} // namespace

QJsonObject summaryOf(const Evaluation& evaluation) {
    const std::vector<Prediction> predictions = evaluation.predictions();
    QJsonObject fields = measureWithIntervals(predictions);
    fields["ungradable"] = countOf(predictions) - countOf(evaluation.scored());
    fields["suspects"] = countOf(evaluation.answers()) - countOf(predictions);
    fields["prevalence"] = evaluation.answers().empty() ? QJsonValue() : evaluation.answers().front().result.prevalence;
    fields["mean_probability"] =
        meanOrNull(predictions | std::views::transform(&Prediction::probability) | std::ranges::to<std::vector>());
    return fields;
}

QJsonObject resultsOf(const QStringList& names, std::span<const Evaluation> sources, const Calibration& calibration) {
    QJsonObject results;
    for (const auto& [name, source] : std::views::zip(names, sources)) {
        results[name] = summaryOf(source.calibrated(calibration).atPrevalence(source.ownPrevalence()));
    }
    return results;
}

QJsonObject evidenceOf(const Evaluation& evaluation) {
    const Answers answers = evaluation.answers();
    QJsonObject fields = summaryOf(evaluation);
    fields["withheld"] = reasons(answers);
    fields["subgroups"] = subgroups(answers);
    fields["votes"] = QJsonObject{{"split", voteErrors(answers, true)}, {"unanimous", voteErrors(answers, false)}};
    fields["vcdr"] = ratios(answers);
    fields["disc_dice"] = meanOrNull(collect(answers, &Answer::discDice));
    fields["cup_dice"] = meanOrNull(collect(answers, &Answer::cupDice));
    fields["eye"] = eyes(answers);
    return fields;
}

} // namespace arcuate
